#include "app/gui/status_bar.h"

#include "core/base/hash.h"
#include "views/common/icons.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QLabel>
#include <QToolButton>

namespace playbench {

StatusBar::StatusBar() : m_seed(mutedLabel()), m_hash(mutedLabel()), m_headline(plainLabel())
{
    setSizeGripEnabled(false);
    m_seed->setObjectName("status:seed");
    m_hash->setObjectName("status:hash");
    m_headline->setObjectName("status:headline");
    m_hash->setToolTip(tr("The same on every machine, and the same as the command line's"));
    m_hash->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(m_seed);
    addWidget(m_hash);
    addWidget(m_headline, 1);
}

void StatusBar::showPage(DocumentPage* page)
{
    m_page = page;
    m_pageConnections = std::make_unique<QObject>();
    if (page != nullptr) {
        // Queued, so that the lab's view has seen each change first.
        const auto refreshOn = [this](const auto* sender, auto signal) {
            connect(sender, signal, m_pageConnections.get(), [this] { refresh(); }, Qt::QueuedConnection);
        };
        OpenDocument& document = page->document();
        refreshOn(&document, &OpenDocument::valueChanged);
        refreshOn(&document.simulation(), &LatestJob::busyChanged);
        refreshOn(&document.playhead(), &Playhead::moved);
    }
    refresh();
}

void StatusBar::refresh()
{
    if (m_page.isNull()) {
        m_seed->setText(tr("Click an example to see it play."));
        m_hash->clear();
        m_headline->clear();
        return;
    }
    OpenDocument& document = m_page->document();
    m_seed->setText(tr("Seed %1").arg(static_cast<qint64>(findField(document.value(), "seed")->number())));
    if (document.isOutcomeCurrent()) {
        m_hash->setText(tr("Hash %1").arg(toQString(toHex(document.outcome().hash))));
    } else if (!document.simulation().isBusy()) {
        m_hash->setText(tr("Not run: the stage shows an earlier result"));
    }
    m_headline->setText(m_page->view() != nullptr ? m_page->view()->headline() : QString());
}

void StatusBar::watch(LatestJob& job, const std::function<QString(double)>& describe)
{
    auto* button = new QToolButton;
    button->setObjectName("status:cancel");
    button->setIcon(themedIcon("x-circle-fill", theme().warning));
    button->setIconSize({11, 11});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setToolTip(tr("Cancel"));
    button->setMaximumHeight(m_seed->sizeHint().height() + 4);
    addPermanentWidget(button);
    button->hide();

    constexpr int noticeableMilliseconds = 150;
    auto* ticker = new QTimer(button);
    ticker->setInterval(noticeableMilliseconds);
    connect(ticker, &QTimer::timeout, &job, [button, describe, &job] {
        button->setText(describe(job.progress()));
        button->show();
    });
    const auto followJob = [button, ticker, &job] {
        button->hide();
        job.isBusy() ? ticker->start() : ticker->stop();
    };
    followJob();
    connect(&job, &LatestJob::busyChanged, button, followJob);
    connect(&job, &QObject::destroyed, button, &QObject::deleteLater);
    connect(button, &QToolButton::clicked, &job, &LatestJob::cancel);
}

} // namespace playbench
