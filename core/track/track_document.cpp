#include "core/track/track_document.h"

#include "core/base/random.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

namespace playbench::track {
namespace {

constexpr double earliestBeat = -1e5;
constexpr double latestBeat = 1e7;

/// The rows that an edit and a lock share, after their own.
template <typename Written> Rows withShapeRows(Rows rows)
{
    rows.insert(rows.end(),
                {
                    row<&Written::sweep>("sweep", "Sweep",
                                         "Pins the angle that the satellite travels, even if that forces a clash.")
                        .range(shortestSweep, longestSweep)
                        .step(sweepStep)
                        .unit("°"),
                    row<&Written::rest>("rest", "Rest after", "How long the satellite coasts to the next star.")
                        .range(0, latestBeat)
                        .step(0.5)
                        .unit("beats"),
                    row<&Written::hold>("hold", "Hold",
                                        "How long this star is held if it is a black hole, in place of `holdBeats`.")
                        .range(toBeats(shortestHold), latestBeat)
                        .step(0.25)
                        .unit("beats"),
                });
    return rows;
}

Status validateStar(std::optional<Ring> ring, Kind kind, std::optional<int> sweep)
{
    if (sweep && *sweep % sweepStep != 0) {
        return failAt("sweep", "a sweep is 150, 180, 210, 240, 270 or 300 degrees");
    }
    if (ring == Ring::Small && hasTwoHits(kind)) {
        return failAt("ring", "a split or a black hole needs a medium or large ring");
    }
    return {};
}

/// 20270102 for "2027-01-02".
std::optional<std::uint32_t> dateNumber(std::string_view date)
{
    constexpr std::string_view pattern = "0000-00-00";
    if (date.size() != pattern.size()) {
        return std::nullopt;
    }
    std::uint32_t number = 0;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == '0' && date[i] >= '0' && date[i] <= '9') {
            number = (10 * number) + static_cast<std::uint32_t>(date[i] - '0');
        } else if (pattern[i] != '-' || date[i] != '-') {
            return std::nullopt;
        }
    }
    const auto day = std::chrono::year(static_cast<int>(number / 10000)) / std::chrono::month(number / 100 % 100) /
                     std::chrono::day(number % 100);
    return day.ok() ? std::optional(number) : std::nullopt;
}

} // namespace

std::span<const Choice> choicesOf(LayoutStyle /*unused*/)
{
    static constexpr std::array choices{Choice{"clean", "Clean"}, Choice{"classic", "Classic"}};
    return choices;
}

Rows RingWeights::rows()
{
    constexpr double heaviest = 1e6;
    return {
        row<&RingWeights::small>("small", "Small (½ beat)", "The weight of small rings.").range(0, heaviest).step(0.05),
        row<&RingWeights::medium>("medium", "Medium (1 beat)", "The weight of medium rings.")
            .range(0, heaviest)
            .step(0.05),
        row<&RingWeights::large>("large", "Large (2 beats)", "The weight of large rings.")
            .range(0, heaviest)
            .step(0.05),
    };
}

Status RingWeights::validate() const
{
    return small + medium + large > 0 ? Status() : fail("at least one ring needs a weight above 0");
}

Rows SpecialChances::rows()
{
    return {
        row<&SpecialChances::gravity>(
            "gravity", "Gravity", "The chance of a star whose satellite starts slowly and falls towards the marker.")
            .range(0, 1)
            .step(0.01),
        row<&SpecialChances::split>("split", "Split", "The chance of a star with a twin half a beat ahead: two taps.")
            .range(0, 1)
            .step(0.01),
        row<&SpecialChances::blackHole>("blackHole", "Black hole",
                                        "The chance of a star that is pressed, held and released.")
            .range(0, 1)
            .step(0.01),
    };
}

Status SpecialChances::validate() const
{
    constexpr double roundingSlack = 1e-9;
    return sum() <= 1 + roundingSlack ? Status() : fail(fmt::format("the chances sum to {:.6g}, above 1", sum()));
}

Rows JudgeSettings::rows()
{
    return {
        row<&JudgeSettings::perfect>("perfect", "Perfect", "How far a perfect press may be from its hit, either way.")
            .range(1, 1000)
            .step(5)
            .unit("ms"),
        row<&JudgeSettings::great>("great", "Great", "How far a great press may be from its hit.")
            .range(1, 1000)
            .step(5)
            .unit("ms"),
        row<&JudgeSettings::good>("good", "Good", "How far a press may be from its hit and still count.")
            .range(1, 1000)
            .step(5)
            .unit("ms"),
        row<&JudgeSettings::releaseScale>("releaseScale", "Release windows",
                                          "How much wider the windows are for a release.")
            .range(1, 4)
            .step(0.1)
            .unit("×"),
        row<&JudgeSettings::feverCombo>("feverCombo", "Fever at combo", "The combo from which hits score double.")
            .range(1, 10000),
    };
}

Status JudgeSettings::validate() const
{
    return perfect <= great && great <= good ? Status() : fail("the windows must widen from perfect to great to good");
}

Rows TempoChange::rows()
{
    return {
        row<&TempoChange::beat>("beat", "Beat", "Where the new tempo starts.").range(0, latestBeat).step(1),
        row<&TempoChange::bpm>("bpm", "Tempo", "The tempo from there on.")
            .range(slowestBpm, fastestBpm)
            .step(1)
            .unit("BPM"),
    };
}

Rows StarEdit::rows()
{
    return withShapeRows<StarEdit>({
        row<&StarEdit::star>("star", "Star", "The index of the star.").range(0, maxStars - 1),
        row<&StarEdit::ring>("ring", "Ring", "Replaces the ring that the seed gives."),
        row<&StarEdit::kind>("kind", "Kind", "Replaces the kind that the seed gives."),
    });
}

Status StarEdit::validate() const
{
    return validateStar(ring, kind.value_or(Kind::Normal), sweep);
}

Rows LockedStar::rows()
{
    return withShapeRows<LockedStar>({
        row<&LockedStar::beat>("beat", "Beat", "The beat at which the satellite reaches the star.")
            .range(earliestBeat, latestBeat)
            .step(0.5),
        row<&LockedStar::ring>("ring", "Ring", "The wait from there to the marker."),
        row<&LockedStar::kind>("kind", "Kind", "What the player does there."),
    });
}

Status LockedStar::validate() const
{
    return validateStar(ring, kind, sweep);
}

Rows IdShift::rows()
{
    return {
        row<&IdShift::star>("star", "Star", "The index of the first star that is shifted.").range(0, maxStars),
        row<&IdShift::by>("by", "By", "How many of the seed's stars are skipped there; negative after an insertion.")
            .range(-1e9, 1e9),
    };
}

Rows SongLink::rows()
{
    return {
        row<&SongLink::file>("file", "File", "A WAV, FLAC, Ogg or MP3 file, or empty for the built-in backing."),
        row<&SongLink::seconds>("seconds", "Length", "The song's length, to check the track against; 0 if unknown.")
            .range(0, 3600)
            .unit("s"),
    };
}

Rows Volumes::rows()
{
    return {
        row<&Volumes::music>("music", "Music", "The song, or without one the backing that the seed composes.")
            .range(0, 1)
            .step(0.1),
        row<&Volumes::hits>("hits", "Hit sounds", "A sound on every tap, press and release.").range(0, 1).step(0.1),
        row<&Volumes::metronome>("metronome", "Metronome", "A click on every beat, higher on the first of a bar.")
            .range(0, 1)
            .step(0.1),
    };
}

Rows Document::rows()
{
    return documentRows<Document>({
        row<&Document::stars>("stars", "Stars",
                              "The length of the track. Of an endless one, how much is checked and exported.")
            .range(1, maxStars)
            .group("Track"),
        row<&Document::bpm>("bpm", "Tempo", "The tempo at the start.")
            .range(slowestBpm, fastestBpm)
            .step(1)
            .unit("BPM")
            .group("Track"),
        row<&Document::layout>(
            "layout", "Layout",
            "Clean never lets two stars clash. Classic tries ten sweeps against the last 16 stars, then gives in.")
            .group("Track"),
        row<&Document::endless>("endless", "Endless", "The track goes on for ever, getting faster and denser.")
            .group("Track"),
        row<&Document::phrases>(
            "phrases", "Phrases",
            "Each phrase starts on a star and makes an arch, and a repeated phrase repeats its rhythm.")
            .group("Track"),
        row<&Document::daily>(
            "daily", "Daily",
            "A date as YYYY-MM-DD that is mixed into the seed, for a track of the day. Empty for none.")
            .group("Track"),
        row<&Document::rings>("rings", "Ring weights", "How often each ring is drawn. Only the proportions matter."),
        row<&Document::specials>(
            "specials", "Special chances",
            "The chance of each special kind, from the fourth star on. They may sum to 1 at most."),
        row<&Document::offset>("offset", "Offset", "The time of beat 0 in the song.")
            .range(-3600, 3600)
            .step(0.01)
            .unit("s")
            .group("Timing"),
        row<&Document::startBeat>("startBeat", "Start beat", "The beat at which the satellite reaches the first star.")
            .range(earliestBeat, latestBeat)
            .step(0.5)
            .group("Timing"),
        row<&Document::beatsPerBar>("beatsPerBar", "Beats in a bar", "The metre that the timeline shows.")
            .range(1, mostBeatsPerBar)
            .group("Timing"),
        row<&Document::holdBeats>("holdBeats", "Black hole hold", "How long a black hole is held.")
            .range(0.25, 16)
            .step(0.25)
            .unit("beats")
            .group("Timing"),
        row<&Document::rampStars>("rampStars", "Endless ramp",
                                  "Over how many stars an endless track reaches its full density.")
            .range(1, maxStars)
            .unit("stars")
            .group("Timing"),
        row<&Document::phraseBars>("phraseBars", "Phrase length", "How long a phrase is.")
            .range(1, 64)
            .unit("bars")
            .group("Timing"),
        row<&Document::phraseForm>(
            "phraseForm", "Phrase form",
            "A letter for each phrase; equal letters repeat. Then the form starts over with new rhythms.")
            .group("Timing"),
        row<&Document::volumes>("volumes", "Volumes", "The mix, in the window and in an exported WAV file."),
        row<&Document::judge>("judge", "Judge", "How presses are graded.").folded(),
        row<&Document::song>("song", "Song", "The music that the track is played to.").hidden(),
        row<&Document::tempoChanges>("tempoChanges", "Tempo changes",
                                     "Changes of tempo, in any order. Of two on one beat, the later counts.")
            .items("Tempo change", maxTempoChanges),
        row<&Document::edits>("edits", "Star edits", "Stars fixed by hand. Of two edits of one star, the later counts.")
            .items("Star edit", maxStars),
        row<&Document::locks>("locks", "Locked stars",
                              "Stars that keep their beats, in any order. The seed fills the time between them.")
            .items("Locked star", maxStars),
        row<&Document::shifts>("shifts", "Shifts",
                               "Where stars were inserted or deleted, so that the later ones stay what they were.")
            .items("Shift", maxStars)
            .hidden(),
    });
}

Status Document::validate() const
{
    constexpr std::size_t longestForm = 64;
    if (phraseForm.empty() || phraseForm.size() > longestForm ||
        !std::ranges::all_of(phraseForm, [](char letter) { return letter >= 'A' && letter <= 'Z'; })) {
        return failAt("phraseForm", "expected 1 to 64 capital letters, such as AABA");
    }
    return daily.empty() || dateNumber(daily) ? Status() : failAt("daily", "expected a date such as 2027-01-31");
}

std::uint32_t Document::playedSeed() const
{
    const auto date = dateNumber(daily);
    return date ? deriveSeed(seed, *date) : seed;
}

} // namespace playbench::track
