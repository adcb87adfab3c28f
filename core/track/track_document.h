#pragma once

#include "core/base/document.h"
#include "core/track/star.h"

namespace playbench::track {

inline constexpr int maxStars = 1'000'000;
inline constexpr std::size_t maxTempoChanges = 100'000;
inline constexpr double slowestBpm = 20;
inline constexpr double fastestBpm = 600;
inline constexpr int mostBeatsPerBar = 32;
inline constexpr Tick shortestHold = ticksPerBeat / 16;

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
    std::optional<double> hold;

    static Rows rows();
    [[nodiscard]] Status validate() const;
    [[nodiscard]] bool setsRhythm() const { return ring || kind || hold || rest > 0; }
};

/// A star that keeps its beat and its rhythm, whatever the seed and the stars before it do.
struct LockedStar {
    double beat = 0;
    Ring ring = Ring::Medium;
    Kind kind = Kind::Normal;
    std::optional<int> sweep;
    double rest = 0;
    std::optional<double> hold;

    static Rows rows();
    [[nodiscard]] Status validate() const;
};

/// Keeps the seed's stars what they were when others are inserted or deleted before them.
struct IdShift {
    int star = 0;
    int by = 0;

    static Rows rows();
};

struct SongLink {
    std::string file;
    double seconds = 0;

    static Rows rows();
};

struct Volumes {
    double music = 0.8;
    double hits = 0.8;
    double metronome = 0;

    static Rows rows();
};

struct Document : DocumentHead {
    static constexpr const char* kind = "track";
    static constexpr int version = 1;

    int stars = 128;
    double bpm = 120;
    LayoutStyle layout = LayoutStyle::Clean;
    bool endless = false;
    bool phrases = false;
    std::string daily;
    RingWeights rings;
    SpecialChances specials;
    double offset = 0;
    double startBeat = 0;
    int beatsPerBar = 4;
    double holdBeats = 1;
    int rampStars = 256;
    int phraseBars = 8;
    std::string phraseForm = "AABA";
    JudgeSettings judge;
    Volumes volumes;
    SongLink song;
    SharedList<TempoChange> tempoChanges;
    SharedList<StarEdit> edits;
    SharedList<LockedStar> locks;
    SharedList<IdShift> shifts;

    static Rows rows();
    [[nodiscard]] Status validate() const;
    /// The seed that the stars come from: `seed`, mixed with the date of a daily track.
    [[nodiscard]] std::uint32_t playedSeed() const;
    [[nodiscard]] Tick barTicks() const { return beatsPerBar * ticksPerBeat; }
    [[nodiscard]] Tick phraseTicks() const { return phraseBars * barTicks(); }
};

} // namespace playbench::track
