#pragma once

#include "views/common/timeline.h"
#include "views/cqb/debugger.h"

namespace playbench::cqb {

/// A lane of phases for each member, and one of events.
class PhaseTimeline : public Timeline {
    Q_OBJECT

public:
    explicit PhaseTimeline(Debugger& debugger);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintLanes(QPainter& painter, const QRectF& area) override;
    void paintGutter(QPainter& painter, const QRectF& area) override;
    [[nodiscard]] QString helpAt(QPointF position) const override;

private:
    struct Spell {
        int member;
        Phase phase;
        int firstTick;
        int endTick;
    };

    void readRun();
    [[nodiscard]] QRectF laneRect(int lane) const;
    [[nodiscard]] QRectF boxOf(const Spell& spell) const;
    void paintMark(QPainter& painter, const Event& mark) const;

    Debugger& m_debugger;
    Playback& m_playback;
    std::vector<Spell> m_spells;
    std::vector<Event> m_marks;
};

} // namespace playbench::cqb
