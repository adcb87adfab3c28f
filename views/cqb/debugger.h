#pragma once

#include "core/formats/debugger/history.h"
#include "views/cqb/playback.h"

namespace playbench::cqb {

template <typename Item> void toggleIn(std::set<Item>& items, Item item)
{
    if (items.erase(item) == 0) {
        items.insert(item);
    }
}

/// What the debugging panels share: the run's history, the ghost of an earlier run, and the breakpoints.
class Debugger : public QObject {
    Q_OBJECT

public:
    explicit Debugger(Playback& playback);

    [[nodiscard]] Playback& playback() const { return m_playback; }
    /// Null until it has been worked out for the present run, as is the ghost's.
    [[nodiscard]] const History* history() const { return m_history.get(); }
    [[nodiscard]] const History* ghost() const { return m_ghostHistory.get(); }
    [[nodiscard]] bool hasGhost() const { return m_ghost.recording != nullptr; }
    [[nodiscard]] Metrics ghostMetrics() const;
    [[nodiscard]] std::optional<int> parting() const { return m_parting; }
    /// Keeps the present run as the ghost, or drops the ghost.
    void keepGhost(bool keeps);

    [[nodiscard]] const Breakpoints& breakpoints() const { return m_breakpoints; }
    void changeBreakpoints(const std::function<void(Breakpoints&)>& change);
    /// To the next (1) or last (-1).
    void goToBreak(int direction);
    /// The one that the playhead has stopped on.
    [[nodiscard]] const std::optional<Break>& stop() const { return m_stop; }

    /// Fills the document's expectations with the figures of its run.
    void makeTest();

Q_SIGNALS:
    /// Or the ghost.
    void historyChanged();
    void breakpointsChanged();
    void stopChanged();
    void noBreakFound(int direction);
    void explanationWanted();
    void ruleWanted(playbench::cqb::Rule rule);

private:
    void takeRun();
    void studyRuns();
    void watchPlayhead();
    void stopAt(const Break& found);

    Playback& m_playback;
    Outcome m_run;
    Outcome m_ghost;
    std::shared_ptr<const History> m_history;
    std::shared_ptr<const History> m_ghostHistory;
    std::optional<int> m_parting;
    Breakpoints m_breakpoints;
    std::optional<Break> m_stop;
    int m_watchedTick = 0;
    bool m_hasJumped = false;
    LatestJob m_studying{&m_playback.document()};
    LatestJob m_measuring{&m_playback.document()};
};

} // namespace playbench::cqb
