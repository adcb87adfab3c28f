#pragma once

#include "core/cqb/parameters.h"
#include "views/common/open_document.h"

#include <QLabel>

namespace playbench::cqb {

/// Names the rules whose tests notice what the document has changed in the doctrine. Hidden while all pass.
class FailingTests : public QLabel {
    Q_OBJECT

public:
    explicit FailingTests(OpenDocument& document);

Q_SIGNALS:
    void picked(playbench::cqb::Rule rule);

private:
    void runTests();
    void showFailures(std::size_t mostNamed);

    OpenDocument& m_document;
    Value m_tested = Value::of(DoctrineParameters());
    std::vector<Rule> m_failing;
    LatestJob m_testing{this};
};

} // namespace playbench::cqb
