#pragma once

#include "core/cqb/doctrine/messages.h"

namespace playbench::cqb {

enum class EventType : std::uint8_t {
    Phase,     ///< A member begins a phase, the detail.
    Rule,      ///< Another rule comes into force for a member.
    Radio,     ///< The detail is a `Topic`, and `other` the report's subject.
    Call,      ///< The detail is a `Call`.
    Open,      ///< The detail is an `Opening`.
    Flashbang, ///< One is thrown.
    Bang,
    Shot, ///< At `other`. For a member's shot, the detail is the `Bearing` that they had.
    Hit,  ///< On `other`.
    Stunned,
    Surrender,
    Arrest, ///< Of `other`.
    Down,
    Done,      ///< `other` is the order.
    Blocked,   ///< The same, and the detail is an `Obstacle`.
    Violation, ///< The detail is a `Violation`.
    Replaced,  ///< `other` is the order.
};
std::span<const Choice> choicesOf(EventType);

enum class Violation : std::uint8_t {
    Overlap,
    InsideWall,
    Crossing,
    UncheckedEntry,
    IdlingInDoorway,
    SightThroughDoor,
    FireAtHarmless,
    BlindFire,
    FirePastPeople,
    NoProgress,
    Oscillation,
};
std::span<const Choice> choicesOf(Violation);

struct Event {
    int tick = 0;
    int actor = nobody;
    EventType type = EventType::Phase;
    std::uint8_t detail = 0;
    int other = nobody;
    Int2 place{}; ///< In whole pixels: where a shot, a throw or a bang lands, or else where the actor is.
    std::optional<Rule> rule;

    template <typename Enum> [[nodiscard]] Enum detailAs() const { return static_cast<Enum>(detail); }
    /// Null for a type that has no detail.
    [[nodiscard]] const Choice* detailChoice() const;
    /// `other`, where that is an actor.
    [[nodiscard]] int otherActor() const;
};

template <typename Enum> [[nodiscard]] std::uint8_t toDetail(Enum value)
{
    return static_cast<std::uint8_t>(value);
}

} // namespace playbench::cqb
