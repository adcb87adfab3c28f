#include "views/cqb/why_panel.h"

#include "views/common/panel_parts.h"
#include "views/common/shown_refresh.h"
#include "views/common/theme.h"
#include "views/cqb/action_art.h"
#include "views/cqb/wording.h"

#include <QScrollBar>
#include <QTabWidget>

namespace playbench::cqb {
namespace {

QString paragraph(const QString& html, QColor colour, int top = 0, int left = 0)
{
    return QStringLiteral("<p style='margin: %1px 0 0 %2px; color: %3'>").arg(top).arg(left).arg(colour.name()) + html +
           "</p>";
}

QString verdictsHtml(const QString& heading, std::span<const Verdict> verdicts, QColor colour, int top = 4)
{
    QString html = verdicts.empty() ? QString() : paragraph(heading.toHtmlEscaped(), theme().mutedText, top);
    for (const Verdict& verdict : verdicts) {
        html += paragraph(QStringLiteral("<a href='#%1' style='color: %2; text-decoration: none'><b>%3</b></a>")
                              .arg(static_cast<int>(verdict.rule))
                              .arg(colour.name(), choiceOf(verdict.rule).key),
                          colour, 2, 8);
        for (const Reading& reading : verdict.readings) {
            html += reading.name != nullptr ? paragraph(Wording::reading(reading).toHtmlEscaped(), theme().text, 0, 16)
                                            : QString();
        }
    }
    return html;
}

} // namespace

WhyPanel::WhyPanel(Debugger& debugger) : m_playback(debugger.playback())
{
    setProperty("role", "panel");
    setAccessibleName(tr("Why"));
    setOpenLinks(false);
    setFocusPolicy(Qt::TabFocus);
    document()->setDocumentMargin(6);
    whileShown(*this, [this] { showMoment(); })->on(&m_playback, &Playback::changed);
    connect(&debugger, &Debugger::explanationWanted, this, [this] { raiseTab(*this); });
    connect(this, &WhyPanel::anchorClicked, &debugger,
            [&debugger](const QUrl& link) { Q_EMIT debugger.ruleWanted(static_cast<Rule>(link.fragment().toInt())); });
}

void WhyPanel::showMoment()
{
    const int squadSize = m_playback.moment().world().squadSize();
    QString html = violationsHtml();
    if (m_playback.moment().tick() == 0) {
        html = paragraph(
            tr("Play or scrub to the moment in question. This page then lists, for each member, the rules that hold it "
               "back, those that apply and those that do not, with their inputs and thresholds."),
            theme().mutedText);
    }
    QString whyNot;
    for (int index = 0; index < squadSize && m_playback.moment().tick() > 0; ++index) {
        const int member = m_playback.selectedActor() == 1 && squadSize > 1 ? 1 - index : index;
        const Explanation why = explain(m_playback.moment(), member);
        html += memberHtml(member, why);
        whyNot += verdictsHtml(tr("Asked for %1, but not applying").arg(toQString(m_playback.moment().nameOf(member))),
                               why.passed, theme().mutedText, 12);
    }
    html += whyNot;
    if (std::exchange(m_html, html) != html) {
        const int scrolled = verticalScrollBar()->value();
        setHtml(html);
        verticalScrollBar()->setValue(scrolled);
    }
}

QString WhyPanel::violationsHtml() const
{
    QString html;
    const Simulation& moment = m_playback.moment();
    for (const Event& event : recentEvents(moment, 1)) {
        if (event.type == EventType::Violation || event.type == EventType::Blocked) {
            const QString what = event.type == EventType::Blocked ? Wording::speech(moment, event)
                                                                  : labelOf(event.detailAs<Violation>());
            html += paragraph("<b>" + tr("%1: %2").arg(toQString(moment.nameOf(event.actor)), what).toHtmlEscaped() +
                                  "</b>",
                              theme().error);
        }
    }
    QStringList off;
    for (const Rule rule : html.isEmpty() ? std::vector<Rule>() : moment.document().doctrine.off) {
        off << choiceOf(rule).key;
    }
    return off.isEmpty() ? html
                         : html + paragraph(tr("Switched off in this run: %1").arg(off.join(", ")), theme().error, 2);
}

QString WhyPanel::memberHtml(int member, const Explanation& why) const
{
    const Simulation& moment = m_playback.moment();
    QStringList doing{toQString(moment.nameOf(member)), labelOf(moment.world().actors()[member].phase)};
    if (const cqb::Command* command = moment.doctrine().commandOf(member)) {
        doing << Wording::order(moment.document().orders[command->id]);
    }
    return paragraph("<b>" + doing.join(" · ").toHtmlEscaped() + "</b>", legible(memberColour(member)), 12) +
           (why.delay ? paragraph(labelOf(*why.delay).toHtmlEscaped(), theme().text, 2) : QString()) +
           verdictsHtml(tr("Held back by"), why.holding, theme().error) +
           verdictsHtml(tr("Because of"), why.applying, theme().warning) +
           verdictsHtml(tr("Holds its fire for"), why.holdingFire, theme().warning) +
           verdictsHtml(tr("Switched off"), why.off, theme().error);
}

} // namespace playbench::cqb
