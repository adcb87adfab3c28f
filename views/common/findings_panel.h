#pragma once

#include "views/common/open_document.h"

#include <QListWidget>

namespace playbench {

/// A click on a finding selects its subject and moves the playhead to it.
class FindingsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(OpenDocument& document);

    /// Null when none is chosen.
    [[nodiscard]] const Finding* chosen() const;

Q_SIGNALS:
    void countChanged(int count);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void goTo(const QListWidgetItem* item);

    OpenDocument& m_document;
    std::vector<Finding> m_findings;
};

} // namespace playbench
