#include "views/cqb/debugger.h"

#include "core/cqb/map_edits.h"
#include "core/cqb/proof/measures.h"

namespace playbench::cqb {
namespace {

const Simulation& simulationOf(const Outcome& outcome)
{
    return static_cast<const Simulation&>(outcome.finished());
}

} // namespace

Debugger::Debugger(Playback& playback) : m_playback(playback)
{
    takeRun();
    connect(&playback, &Playback::runChanged, this, &Debugger::takeRun);
    connect(&playback.document().playhead(), &Playhead::jumped, this, [this] { m_hasJumped = true; });
    connect(&playback.document().playhead(), &Playhead::moved, this, &Debugger::watchPlayhead);
}

Metrics Debugger::ghostMetrics() const
{
    return simulationOf(m_ghost).tally();
}

/// A change of a rule or a number asks "what difference did that make?", so the run before it stays as the ghost.
void Debugger::takeRun()
{
    const Outcome before = std::exchange(m_run, m_playback.document().outcome());
    const auto differs = [&](const char* key) {
        return *findField(before.document, key) != *findField(m_run.document, key);
    };
    if (!hasGhost() && before.recording && (differs("doctrine") || differs("world"))) {
        m_ghost = before;
        m_ghostHistory = m_history;
    } else if (hasGhost() && (m_ghost.document == m_run.document ||
                              mapSize(m_ghost.document.as<Document>()) != mapSize(m_run.document.as<Document>()))) {
        m_ghost = {};
        m_ghostHistory.reset();
    }
    m_history.reset();
    m_stop.reset();
    studyRuns();
    Q_EMIT stopChanged();
}

void Debugger::keepGhost(bool keeps)
{
    m_ghost = keeps ? m_run : Outcome();
    m_ghostHistory = keeps ? m_history : nullptr;
    studyRuns();
}

void Debugger::studyRuns()
{
    m_parting.reset();
    Q_EMIT historyChanged();
    m_studying.start([this, run = m_run, ghost = m_ghost, known = m_history,
                      knownGhost = m_ghostHistory](LatestJob::Control& control) {
        const auto study = [&](const Outcome& outcome, const std::shared_ptr<const History>& already) {
            return already || !outcome.recording ? already
                                                 : std::make_shared<const History>(historyOf(
                                                       simulationOf(outcome), [&] { return !control.isCancelled; }));
        };
        return [this, history = study(run, known), ghostHistory = study(ghost, knownGhost)] {
            m_history = history;
            m_ghostHistory = ghostHistory;
            m_parting = ghostHistory ? firstParting(*history, *ghostHistory) : std::nullopt;
            Q_EMIT historyChanged();
        };
    });
}

void Debugger::changeBreakpoints(const std::function<void(Breakpoints&)>& change)
{
    change(m_breakpoints);
    Q_EMIT breakpointsChanged();
}

void Debugger::goToBreak(int direction)
{
    if (!m_history) {
        return;
    }
    if (const auto found = findBreak(*m_history, m_breakpoints, m_playback.moment().tick(),
                                     direction > 0 ? m_history->lastTick() : 0)) {
        stopAt(*found);
    } else {
        Q_EMIT noBreakFound(direction);
    }
}

void Debugger::watchPlayhead()
{
    const int tick = m_playback.moment().tick();
    const int before = std::exchange(m_watchedTick, tick);
    if (m_stop && m_stop->tick != tick) {
        m_stop.reset();
        Q_EMIT stopChanged();
    }
    const bool hasPlayed = !std::exchange(m_hasJumped, false) && tick > before;
    if (const auto found = hasPlayed && m_history ? findBreak(*m_history, m_breakpoints, before, tick) : std::nullopt) {
        stopAt(*found);
    }
}

void Debugger::stopAt(const Break& found)
{
    // Pausing moves the playhead on to this instant, which must not be taken for more playing.
    m_hasJumped = true;
    m_playback.goToTick(found.tick);
    m_stop = found;
    Q_EMIT stopChanged();
    Q_EMIT explanationWanted();
}

void Debugger::makeTest()
{
    m_measuring.start([this, run = m_run](LatestJob::Control& /*control*/) {
        return [this, measured = run.document, expectations = expectationsFrom(simulationOf(run))] {
            OpenDocument& document = m_playback.document();
            if (measured.data() != document.value().data()) {
                Q_EMIT document.refused(
                    tr("The document has changed since its last run. Wait for the new one, and try again."));
            } else if (document.change<Document>(tr("Make Test"),
                                                 [&](Document& next) { next.expect = expectations; })) {
                Q_EMIT document.noted(tr("The run is now a test with %L1 expectations, listed on the left. Once saved, "
                                         "playbench-cli check fails whenever one is not met.")
                                          .arg(expectations.size()));
            }
        };
    });
}

} // namespace playbench::cqb
