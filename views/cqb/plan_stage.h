#pragma once

#include "views/common/canvas.h"
#include "views/cqb/playback.h"
#include "views/cqb/tools.h"

namespace playbench::cqb {

/// The floor plan at the playhead, and the place where it is edited.
class PlanStage : public Canvas {
    Q_OBJECT

public:
    /// Checkable commands that switch parts of the picture.
    struct Layers {
        QAction* cones;
        QAction* seen;
        QAction* ways;
    };

    PlanStage(Playback& playback, const ToolBox& tools, Layers layers);

    void showWholePlan();

protected:
    void paintWorld(QPainter& painter) override;
    void paintOverlay(QPainter& painter) override;
    bool pressed(QPointF world, Qt::KeyboardModifiers modifiers) override;
    void dragged(QPointF world) override;
    void released(QPointF world) override;
    void clicked(QPointF world) override;
    void hovered(QPointF world) override;
    void menuRequested(QPointF world, QPoint global) override;
    void leaveEvent(QEvent* event) override;

private:
    template <typename Work> [[nodiscard]] const Work* work() const { return std::get_if<Work>(&m_tools.tool().work); }

    void takeUpTool();
    void paintPointer(QPainter& painter) const;
    [[nodiscard]] std::optional<int> actorUnder(QPointF world) const;
    void brushTo(Int2 tile, Tile kind);
    void place(Role role, Int2 tile);
    /// `change` gives how far the map's tiles moved, and the camera follows so that nothing seems to.
    void editMap(const std::function<Int2(Document&)>& change);

    Playback& m_playback;
    const ToolBox& m_tools;
    Layers m_layers;
    std::optional<Int2> m_pointer;
    std::optional<Int2> m_anchor; ///< Where a room's drag began, or the last tile of any other.
    std::optional<int> m_carried;
};

} // namespace playbench::cqb
