#pragma once

#include "core/formats/doctrine/rule_tests.h"
#include "views/common/panel_parts.h"

namespace playbench::cqb {

/// A rule's tests, each with the figures that it has just measured.
class TestPage : public ScrollingColumn {
    Q_OBJECT

public:
    TestPage();

    void showResults(std::span<const TestResult> results);

Q_SIGNALS:
    void scenarioRequested(int index);

private:
    [[nodiscard]] QWidget* createCard(const TestResult& result, int index);
};

} // namespace playbench::cqb
