#pragma once

#include "views/common/document_page.h"

#include <QPointer>
#include <QStatusBar>

class QLabel;

namespace playbench {

/// The current document's seed, hash and headline figure, and the progress of long work.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar();

    /// Null for the start page.
    void showPage(DocumentPage* page);
    /// Shows the job, with a button that cancels it, whenever it takes long enough to notice.
    void watch(LatestJob& job, const std::function<QString(double progress)>& describe);

private:
    void refresh();

    QPointer<DocumentPage> m_page;
    std::unique_ptr<QObject> m_pageConnections;
    QLabel* m_seed;
    QLabel* m_hash;
    QLabel* m_headline;
};

} // namespace playbench
