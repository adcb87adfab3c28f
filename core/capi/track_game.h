#pragma once

#include "core/capi/game.h"
#include "core/capi/playbench.h"
#include "core/track/judge.h"

namespace playbench::capi {

class TrackGame final : public Game {
public:
    static constexpr pb_kind kind = PB_TRACK;

    TrackGame(const Value& document, std::unique_ptr<Run> run);
    TrackGame(const TrackGame& other);

    [[nodiscard]] std::unique_ptr<Game> copy() const override { return std::make_unique<TrackGame>(*this); }
    [[nodiscard]] const Run& origin() const override { return *m_run; }
    [[nodiscard]] Status advanceTo(double time) override;
    [[nodiscard]] Status finish() override;
    [[nodiscard]] Status resume(const Progress& progress) override;
    [[nodiscard]] double time() const override { return m_time; }
    [[nodiscard]] bool isOver() const override { return !isEndless() && m_time >= m_endTime; }
    [[nodiscard]] std::uint64_t hash() override;
    [[nodiscard]] Value metrics() const override { return m_run->metrics(); }
    [[nodiscard]] Progress progress() const override { return {m_time, {m_buttons.begin(), m_buttons.end()}}; }

    [[nodiscard]] bool isEndless() const { return loaded().as<track::Document>().endless; }
    [[nodiscard]] const track::Track& track() const { return *m_track; }
    /// Makes an endless track longer until it is enough. False if it cannot be.
    template <typename IsEnough> bool extendUntil(const IsEnough& isEnough)
    {
        while (!isEnough(track())) {
            if (!extend()) {
                return false;
            }
        }
        return true;
    }
    [[nodiscard]] Status reach(double time);

    [[nodiscard]] Status useButton(double time, bool isPress);
    /// With every miss so far counted.
    [[nodiscard]] const track::Judge& judge();

private:
    bool extend();

    std::unique_ptr<Run> m_run;
    std::shared_ptr<const track::Track> m_track;
    track::Judge m_judge;
    SharedList<ButtonEvent> m_buttons;
    double m_endTime; ///< When the last hit of the document's own stars is out of reach.
    double m_time = -farthestTime;
};

} // namespace playbench::capi
