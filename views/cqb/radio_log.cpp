#include "views/cqb/radio_log.h"

#include "views/common/theme.h"
#include "views/cqb/action_art.h"
#include "views/cqb/wording.h"

namespace playbench::cqb {

RadioLog::RadioLog(Playback& playback) : m_playback(playback)
{
    setProperty("role", "panel");
    setAccessibleName(tr("Radio log"));
    setWordWrap(true);
    setSpacing(2);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    readRun();
    showMoment();
    connect(&playback, &Playback::runChanged, this, &RadioLog::readRun);
    connect(&playback, &Playback::changed, this, &RadioLog::showMoment);
    const auto goThere = [this](const QModelIndex& index) { m_playback.goToTick(m_lines[index.row()].tick); };
    connect(this, &RadioLog::clicked, this, goThere);
    connect(this, &RadioLog::activated, this, goThere);
}

void RadioLog::readRun()
{
    const Simulation& run = m_playback.finished();
    clear();
    m_lines.clear();
    m_spoken = 0;
    for (const Event& event : run.events()) {
        if (const QString speech = Wording::speech(run, event); !speech.isEmpty()) {
            m_lines.push_back(event);
            addItem(tr("%1  %2: %3").arg(clockText(toSeconds(event.tick)), toQString(run.nameOf(event.actor)), speech));
            item(count() - 1)->setForeground(theme().mutedText);
        }
    }
}

void RadioLog::showMoment()
{
    const auto spoken = static_cast<int>(
        std::ranges::upper_bound(m_lines, m_playback.moment().tick(), {}, &Event::tick) - m_lines.begin());
    const int before = std::exchange(m_spoken, spoken);
    for (int row = std::min(before, spoken); row < std::max(before, spoken); ++row) {
        const QColor speaker = legible(colourOf(m_playback.finished(), m_lines[row].actor));
        item(row)->setForeground(row < spoken ? speaker : theme().mutedText);
    }
    if (spoken != before && spoken > 0) {
        scrollToItem(item(spoken - 1));
    }
}

} // namespace playbench::cqb
