#include "views/common/findings_panel.h"

#include "views/common/icons.h"
#include "views/common/object_model.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QPainter>

namespace playbench {
namespace {

QIcon severityIcon(Severity severity)
{
    switch (severity) {
    case Severity::Error:
        return themedIcon("x-octagon-fill", theme().error);
    case Severity::Warning:
        return themedIcon("exclamation-triangle-fill", theme().warning);
    default:
        return themedIcon("info-circle-fill", theme().accent);
    }
}

} // namespace

FindingsPanel::FindingsPanel(OpenDocument& document) : m_document(document)
{
    setProperty("role", "panel");
    setAccessibleName(tr("Findings"));
    setWordWrap(true);
    setResizeMode(Adjust);
    setSpacing(3);
    setIconSize({14, 14});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &OpenDocument::outcomeChanged, this, &FindingsPanel::refresh);
    connect(&document, &OpenDocument::runFailed, this, &FindingsPanel::refresh);
    connect(this, &QListWidget::itemClicked, this, &FindingsPanel::goTo);
    connect(this, &QListWidget::itemActivated, this, &FindingsPanel::goTo);
    // Queued, so that whoever made the panel hears the count.
    QTimer::singleShot(0, this, &FindingsPanel::refresh);
}

void FindingsPanel::refresh()
{
    clear();
    m_findings = m_document.outcome().findings;
    if (const auto& failure = m_document.failure()) {
        m_findings = {{Severity::Error, "cannot-run", failure->path, failure->message()}};
    }
    for (const Finding& finding : m_findings) {
        QString text = m_document.failure() ? errorText(*m_document.failure()) : coreText(finding.message);
        if (const auto object = objectAt(m_document.value(), finding.path); object && !m_document.failure()) {
            text.prepend(object->name() + " · ");
        }
        addItem(new QListWidgetItem(severityIcon(finding.severity), text));
    }
    Q_EMIT countChanged(count());
}

const Finding* FindingsPanel::chosen() const
{
    const auto index = static_cast<std::size_t>(currentRow());
    return index < m_findings.size() ? &m_findings[index] : nullptr;
}

void FindingsPanel::goTo(const QListWidgetItem* item)
{
    const Finding finding = m_findings[static_cast<std::size_t>(row(item))];
    if (finding.time) {
        m_document.playhead().pause();
        m_document.playhead().seek(*finding.time);
    }
    m_document.select(finding.path);
}

void FindingsPanel::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().mutedText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Nothing to report."));
    }
}

} // namespace playbench
