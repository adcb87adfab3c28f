#pragma once

#include "core/base/lab.h"

namespace playbench::capi {

/// One use of a track's button.
struct ButtonEvent {
    double runTime = 0; ///< How far the run had come, which decides what was already missed.
    double time = 0;
    bool isPress = false;

    static Rows rows();
};

/// What a game did that its document does not hold.
struct Progress {
    double time = 0;
    std::vector<ButtonEvent> buttons;
    bool isHosted = false;

    static Rows rows();
};

/// A run that takes a game's input. It is what a `pb_run` names.
class Game {
public:
    /// Times stay within this many seconds of 0, and a run starts at the lowest.
    static constexpr double farthestTime = 1e9;

    explicit Game(Value document) : m_loaded(std::move(document)) {}
    Game(const Game&) = default;
    Game& operator=(const Game&) = delete;
    virtual ~Game() = default;

    [[nodiscard]] virtual std::unique_ptr<Game> copy() const = 0;
    /// A run of the lab whose level or map a new run may reuse.
    [[nodiscard]] virtual const Run& origin() const = 0;

    [[nodiscard]] virtual Status advanceTo(double time) = 0;
    [[nodiscard]] virtual Status finish() = 0;
    /// Takes a new run of the saved document to the saved moment.
    [[nodiscard]] virtual Status resume(const Progress& progress) { return advanceTo(progress.time); }

    [[nodiscard]] virtual double time() const = 0;
    [[nodiscard]] virtual bool isOver() const = 0;
    [[nodiscard]] virtual std::uint64_t hash() = 0;
    [[nodiscard]] virtual Value metrics() const = 0;
    [[nodiscard]] const Value& loaded() const { return m_loaded; }
    /// With what the game added.
    [[nodiscard]] virtual Value document() const { return m_loaded; }
    [[nodiscard]] virtual Progress progress() const { return {.time = time()}; }

private:
    Value m_loaded;
};

[[nodiscard]] Status checkTime(double time);

} // namespace playbench::capi
