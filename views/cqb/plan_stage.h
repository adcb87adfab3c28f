#pragma once

#include "views/common/canvas.h"
#include "views/cqb/debugger.h"
#include "views/cqb/drags.h"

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
        QAction* sight;
    };

    PlanStage(Debugger& debugger, AreaSelection& area, const ToolBox& tools, Layers layers);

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
    void takeUpTool();
    void showSelectedTile();
    void paintSelection(QPainter& painter) const;
    void paintPointer(QPainter& painter) const;
    [[nodiscard]] std::optional<int> actorUnder(QPointF world) const;
    Int2 editMap(const std::function<Int2(Document&)>& change);

    Debugger& m_debugger;
    Playback& m_playback;
    AreaSelection& m_area;
    const ToolBox& m_tools;
    Layers m_layers;
    std::optional<Int2> m_pointer;
    std::unique_ptr<PlanDrag> m_drag;
};

} // namespace playbench::cqb
