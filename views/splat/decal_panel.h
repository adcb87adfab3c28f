#pragma once

#include "views/splat/arena/arena_stage.h"

class QCheckBox;
class QCPGraph;
class QLabel;
class QPushButton;

namespace playbench {
class Plot;
} // namespace playbench

namespace playbench::splat {

/// Switches the arena to decals, and measures what a frame costs either way as the bombs add up.
class DecalPanel : public QWidget {
    Q_OBJECT

public:
    /// `showArena` brings the arena to the front, where it can draw.
    DecalPanel(ArenaStage& arena, const SplatPlayback& playback, std::function<void()> showArena);

private:
    static constexpr int lastPoint = 8;

    void startMeasuring();
    void measureNextCount();
    void addPoint(double images, double decals);
    void stopMeasuring();
    void followSwitch();

    ArenaStage& m_arena;
    const SplatPlayback& m_playback;
    std::function<void()> m_showArena;
    QCheckBox* m_switch;
    QPushButton* m_measure;
    QLabel* m_verdict;
    Plot* m_plot;
    QCPGraph* m_imageCosts;
    QCPGraph* m_decalCosts;
    std::optional<int> m_point; ///< The next to measure; none unless it is measuring.
};

} // namespace playbench::splat
