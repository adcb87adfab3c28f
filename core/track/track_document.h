#pragma once

#include "core/base/document.h"
#include "core/track/star.h"

namespace playbench::track {

inline constexpr int maxStars = 1'000'000;

enum class LayoutStyle : std::uint8_t { Clean, Classic };
std::span<const Choice> choicesOf(LayoutStyle);

struct RingWeights {
    double small = 0.15;
    double medium = 0.6;
    double large = 0.25;

    static Rows rows();
    [[nodiscard]] Status validate() const;
};

struct SpecialChances {
    double gravity = 0;
    double split = 0;
    double blackHole = 0;

    static Rows rows();
    [[nodiscard]] Status validate() const;
    [[nodiscard]] double sum() const { return gravity + split + blackHole; }
};

struct JudgeSettings {
    double perfect = 45;
    double great = 90;
    double good = 135;
    double releaseScale = 1.5;
    int feverCombo = 30;

    static Rows rows();
    [[nodiscard]] Status validate() const;
};

struct TempoChange {
    double beat = 16;
    double bpm = 140;

    static Rows rows();
};

/// What the designer fixed about one star. The rest still comes from the seed.
struct StarEdit {
    int star = 0;
    std::optional<Ring> ring;
    std::optional<Kind> kind;
    std::optional<int> sweep;
    double rest = 0;

    static Rows rows();
    [[nodiscard]] Status validate() const;
};

struct Document : DocumentHead {
    static constexpr const char* kind = "track";
    static constexpr int version = 1;

    int stars = 128;
    double bpm = 120;
    LayoutStyle layout = LayoutStyle::Clean;
    bool endless = false;
    std::string daily;
    RingWeights rings;
    SpecialChances specials;
    double offset = 0;
    double startBeat = 0;
    int beatsPerBar = 4;
    double holdBeats = 1;
    int rampStars = 256;
    JudgeSettings judge;
    SharedList<TempoChange> tempoChanges;
    SharedList<StarEdit> edits;

    static Rows rows();
    [[nodiscard]] Status validate() const;
    /// The seed that the stars come from: `seed`, mixed with the date of a daily track.
    [[nodiscard]] std::uint32_t playedSeed() const;
    /// The index of the edit that counts for a star.
    [[nodiscard]] std::optional<std::size_t> editOf(int star) const;
};

} // namespace playbench::track
