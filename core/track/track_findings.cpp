#include "core/track/track_findings.h"

#include "core/base/path.h"
#include "core/track/difficulty.h"

#include <fmt/core.h>

#include <algorithm>

namespace playbench::track {
namespace {

constexpr std::size_t mostFindingsOfAKind = 100;

void addClashes(const Constellation& constellation, std::size_t starCount, std::vector<Finding>& findings)
{
    // Clashes are part of the classic layout; in the clean one they break its promise.
    const bool isClean = constellation.document.layout == LayoutStyle::Clean;
    const Severity severity = isClean ? Severity::Error : Severity::Warning;
    const std::vector<Clash>& clashes = constellation.clashes;
    const auto count =
        static_cast<std::size_t>(std::ranges::lower_bound(clashes, starCount, {}, &Clash::star) - clashes.begin());
    for (std::size_t i = 0; i < std::min(count, mostFindingsOfAKind); ++i) {
        findings.push_back({severity, "clash", itemPath("stars", clashes[i].star),
                            fmt::format("Star {} clashes with star {}{}.", clashes[i].star, clashes[i].earlier,
                                        isClean ? " because of a pinned sweep" : ""),
                            constellation.track.arrivalTime(clashes[i].star)});
    }
    if (count > mostFindingsOfAKind) {
        findings.push_back(
            {severity, "more-clashes", "layout", fmt::format("{} more stars clash.", count - mostFindingsOfAKind)});
    }
}

/// Lists the findings of one code, up to the most that are worth reading.
class FindingList {
public:
    FindingList(std::vector<Finding>& findings, const char* code) : m_findings(findings), m_code(code) {}

    [[nodiscard]] bool hasRoom() const { return m_count < mostFindingsOfAKind; }

    void add(std::string path, std::string message, std::optional<double> time = {})
    {
        m_findings.push_back({Severity::Warning, m_code, std::move(path), std::move(message), time});
        ++m_count;
    }

private:
    std::vector<Finding>& m_findings;
    const char* m_code;
    std::size_t m_count = 0;
};

void addUnusedEdits(const Constellation& constellation, std::vector<Finding>& findings)
{
    const Document& document = constellation.document;
    FindingList pastEnd(findings, "edit-past-end");
    FindingList hidden(findings, "edit-under-lock");
    for (std::size_t i = 0; i < document.edits.size(); ++i) {
        const int star = document.edits[i].star;
        if (star >= document.stars && !document.endless && pastEnd.hasRoom()) {
            pastEnd.add(itemPath("edits", i),
                        fmt::format("Star {} is edited, but the last star is {}.", star, document.stars - 1));
        } else if (star < document.stars && constellation.track.stars()[star].origin == Origin::Lock &&
                   hidden.hasRoom()) {
            hidden.add(itemPath("edits", i), fmt::format("Star {} is locked, so its edit has no effect.", star),
                       constellation.track.arrivalTime(star));
        }
    }
}

void addUnusedLocks(const Constellation& constellation, std::vector<Finding>& findings)
{
    const auto& locks = constellation.document.locks;
    const auto stars = constellation.track.stars();
    FindingList overlapped(findings, "lock-overlapped");
    int pastEnd = 0;
    for (std::size_t i = 0; i < locks.size(); ++i) {
        const Tick tick = toTicks(locks[i].beat);
        const auto star = std::ranges::lower_bound(stars, tick, {}, &Star::arrive);
        if (star == stars.end()) {
            ++pastEnd;
        } else if (star->arrive != tick && overlapped.hasRoom()) {
            overlapped.add(itemPath("locks", i),
                           fmt::format("The star locked to beat {} is left out: the satellite cannot be there by then.",
                                       locks[i].beat),
                           constellation.track.tempo().timeAt(tick));
        }
    }
    if (pastEnd > 0 && !constellation.document.endless) {
        FindingList(findings, "lock-past-end")
            .add("stars", fmt::format("The track ends before {} of its locked stars.", pastEnd),
                 constellation.track.endTime());
    }
}

/// The shortest time that a special gives the player to react, and what it is.
std::pair<double, const char*> readingTimeOf(const Star& star, const TempoMap& tempo)
{
    const double press = tempo.timeAt(star.press());
    switch (star.kind) {
    case Kind::Split:
        return {press - tempo.timeAt(star.press() - twinLead), "between its two taps"};
    case Kind::BlackHole:
        return {tempo.timeAt(star.launch) - press, "for its hold"};
    default:
        return {press - tempo.timeAt(star.arrive), "for its fall"};
    }
}

void addUnreadableSpecials(const Constellation& constellation, std::size_t starCount, std::vector<Finding>& findings)
{
    const Track& track = constellation.track;
    const double window = constellation.document.judge.good;
    FindingList list(findings, "unreadable-special");
    for (std::size_t i = 0; i < starCount && list.hasRoom(); ++i) {
        if (track.stars()[i].kind == Kind::Normal) {
            continue;
        }
        if (const auto [seconds, purpose] = readingTimeOf(track.stars()[i], track.tempo()); seconds * 1000 < window) {
            list.add(itemPath("stars", i),
                     fmt::format("Star {} has {:.0f} ms {}, less than the judge's window of {} ms.", i, seconds * 1000,
                                 purpose, window),
                     track.arrivalTime(i));
        }
    }
}

void addSpikes(const Track& track, std::size_t starCount, std::vector<Finding>& findings)
{
    FindingList list(findings, "difficulty-spike");
    for (const Spike& spike : findSpikes(track, starCount)) {
        if (list.hasRoom()) {
            list.add(
                itemPath("stars", spike.star),
                fmt::format("At star {} the track is {:.1f} times as hard as its average.", spike.star, spike.ratio),
                track.arrivalTime(spike.star));
        }
    }
}

void addLatePhrases(const Constellation& constellation, std::size_t starCount, std::vector<Finding>& findings)
{
    const auto stars = constellation.track.stars();
    FindingList list(findings, "late-phrase");
    for (std::size_t i = 1; i < starCount && list.hasRoom(); ++i) {
        const Tick start =
            floorDivide(stars[i].arrive, constellation.document.phraseTicks()) * constellation.document.phraseTicks();
        if (stars[i].phrase != 0 && stars[i].arrive != start) {
            list.add(itemPath("stars", i - 1),
                     fmt::format("Star {} runs across the start of a phrase, at beat {}.", i - 1, toBeats(start)),
                     constellation.track.arrivalTime(i - 1));
        }
    }
}

void addSongOverrun(const Constellation& constellation, std::vector<Finding>& findings)
{
    const SongLink& song = constellation.document.song;
    const double excess = constellation.track.endTime() - song.seconds;
    if (!song.file.empty() && song.seconds > 0 && excess > 0 && !constellation.document.endless) {
        FindingList(findings, "longer-than-song")
            .add("stars", fmt::format("The track goes on for {:.1f} s after its song has ended.", excess),
                 song.seconds);
    }
}

} // namespace

std::vector<Finding> findingsOf(const Constellation& constellation, std::size_t starCount)
{
    std::vector<Finding> findings;
    addUnusedEdits(constellation, findings);
    addUnusedLocks(constellation, findings);
    addSongOverrun(constellation, findings);
    addClashes(constellation, starCount, findings);
    addUnreadableSpecials(constellation, starCount, findings);
    addSpikes(constellation.track, starCount, findings);
    addLatePhrases(constellation, starCount, findings);
    return findings;
}

} // namespace playbench::track
