#include "core/track/editing/star_edits.h"

#include "core/track/layout.h"

#include <algorithm>
#include <map>
#include <utility>

namespace playbench::track {
namespace {

/// The track, the range if that goes further, and one star more.
std::vector<ChartStar> chartAround(const Document& document, StarRange range)
{
    return chartOf(document, std::max(static_cast<std::size_t>(document.stars), range.end) + 1);
}

std::span<const ChartStar> partOf(const std::vector<ChartStar>& chart, StarRange range)
{
    return std::span(chart).subspan(range.first, range.size());
}

bool holdsALock(std::span<const ChartStar> stars)
{
    return std::ranges::count(stars, Origin::Lock, &ChartStar::origin) > 0;
}

/// Makes a change whose effect on time ends at the first lock or phrase from the star `from` on.
template <typename Change>
void upToNextAnchor(Document& document, const std::vector<ChartStar>& chart, std::size_t from, const Change& change)
{
    for (std::size_t i = from; i + 1 < chart.size(); ++i) {
        if (chart[i].origin == Origin::Lock || chart[i].phrase != 0) {
            const Tail tail(document, i, chart[i]);
            change();
            tail.attachOnItsBeat(document);
            return;
        }
    }
    change();
}

void layEndToEnd(std::vector<ChartStar>& stars, Tick start)
{
    for (ChartStar& star : stars) {
        star.arrive = start;
        start = star.end();
    }
}

/// The star on the largest ring that keeps its hits where they are and starts no sooner than `earliest`.
std::optional<ChartStar> shrunkToStartBy(ChartStar star, Tick earliest)
{
    for (const Ring ring : {Ring::Medium, Ring::Small}) {
        const Tick arrive = star.press() - orbitTicksOf(ring);
        if (arrive >= earliest && (ring != Ring::Small || !hasTwoHits(star.kind))) {
            star.ring = ring;
            star.arrive = arrive;
            return star;
        }
    }
    return std::nullopt;
}

void changeLockedStars(Document& document, StarRange range, const std::vector<ChartStar>& chart,
                       const StarChange& change)
{
    const std::span<const ChartStar> old = partOf(chart, range);
    std::vector<ChartStar> stars(old.begin(), old.end());
    for (ChartStar& star : stars) {
        const Tick end = star.end();
        star.choose(change.ring, change.kind,
                    toTicks(change.hold.value_or(star.hold > 0 ? toBeats(star.hold) : document.holdBeats)));
        star.pinnedSweep = static_cast<std::int16_t>(change.sweep.value_or(star.pinnedSweep));
        star.rest = change.rest ? toTicks(*change.rest) : std::clamp<Tick>(end - star.launch(), 0, star.rest);
    }
    layEndToEnd(stars, old.front().arrive);
    const ChartStar& next = chart[range.end];
    const Tick end = stars.back().end();
    const bool isInTheWay =
        next.origin == Origin::Lock && next.arrive < end && std::cmp_less(range.end, document.stars);
    if (const auto shrunk = isInTheWay ? shrunkToStartBy(next, end) : std::nullopt) {
        stars.back().rest += shrunk->arrive - end;
        stars.push_back(*shrunk);
        ++range.end;
    }
    overwriteStars(document, range, std::move(stars));
}

void applyChange(StarEdit& edit, const StarChange& change)
{
    edit.ring = change.ring ? change.ring : edit.ring;
    edit.kind = change.kind ? change.kind : edit.kind;
    edit.hold = change.hold ? change.hold : edit.hold;
    edit.rest = change.rest.value_or(edit.rest);
    if (change.sweep) {
        edit.sweep = *change.sweep != 0 ? change.sweep : std::nullopt;
    }
    // The newer choice wins.
    if (edit.ring == Ring::Small && hasTwoHits(edit.kind.value_or(Kind::Normal)) && change.ring) {
        edit.kind = Kind::Normal;
    } else if (edit.ring == Ring::Small && hasTwoHits(edit.kind.value_or(Kind::Normal))) {
        edit.ring = Ring::Medium;
    }
}

void changeEdits(Document& document, StarRange range, const StarChange& change)
{
    std::map<int, StarEdit> edits;
    for (const StarEdit& edit : document.edits) {
        edits[edit.star] = edit;
    }
    for (auto star = static_cast<int>(range.first); star < static_cast<int>(range.end); ++star) {
        StarEdit& edit = edits.try_emplace(star, StarEdit{.star = star}).first->second;
        applyChange(edit, change);
        if (!edit.setsRhythm() && !edit.sweep) {
            edits.erase(star);
        }
    }
    document.edits = {};
    for (const auto& [star, edit] : edits) {
        document.edits.edit().push_back(edit);
    }
}

} // namespace

void changeStars(Document& document, StarRange range, const StarChange& change)
{
    const std::vector<ChartStar> chart = chartAround(document, range);
    if (holdsALock(partOf(chart, range))) {
        changeLockedStars(document, range, chart, change);
    } else {
        upToNextAnchor(document, chart, range.end, [&] { changeEdits(document, range, change); });
    }
}

void insertStars(Document& document, std::size_t index, std::span<const LockedStar> stars)
{
    const std::vector<ChartStar> chart = chartAround(document, {index, index});
    std::vector<ChartStar> laid;
    std::ranges::transform(stars, std::back_inserter(laid),
                           [&](const LockedStar& star) { return starOf(star, document.holdBeats); });
    layEndToEnd(laid, chart[index].arrive);
    const auto reached = std::ranges::lower_bound(chart, laid.back().end(), {}, &ChartStar::arrive);
    if (holdsALock({chart.begin() + static_cast<std::ptrdiff_t>(index), reached})) {
        overwriteStars(document, {index, index}, std::move(laid));
        return;
    }
    const auto insert = [&] {
        const Tail tail(document, index, chart[index]);
        auto at = static_cast<int>(index);
        for (const LockedStar& star : stars) {
            document.edits.edit().push_back({at++, star.ring, star.kind, star.sweep, star.rest, star.hold});
        }
        tail.attach(document, index + stars.size());
    };
    upToNextAnchor(document, chart, std::max(index + 1, static_cast<std::size_t>(reached - chart.begin())), insert);
}

void deleteStars(Document& document, StarRange range)
{
    const std::vector<ChartStar> chart = chartAround(document, range);
    if (holdsALock(partOf(chart, {range.first, range.end + 1}))) {
        // The star before them rests through their time.
        const StarRange kept{range.first - (range.first > 0 ? 1 : 0), range.first};
        overwriteStars(document, {kept.first, range.end}, {partOf(chart, kept).begin(), partOf(chart, kept).end()});
        return;
    }
    upToNextAnchor(document, chart, range.end,
                   [&] { Tail(document, range.end, chart[range.end]).attach(document, range.first); });
}

std::vector<LockedStar> copyStars(const Document& document, StarRange range)
{
    std::vector<LockedStar> copies;
    const std::vector<ChartStar> chart = chartOf(document, range.end);
    std::ranges::transform(partOf(chart, range), std::back_inserter(copies), lockOf);
    return copies;
}

void lockStars(Document& document, StarRange range)
{
    const std::vector<ChartStar> chart = chartOf(document, range.end);
    overwriteStars(document, range, {partOf(chart, range).begin(), partOf(chart, range).end()});
}

void resetStars(Document& document, StarRange range)
{
    const std::vector<ChartStar> chart = chartAround(document, range);
    upToNextAnchor(document, chart, range.end, [&] {
        std::erase_if(document.edits.edit(), [&](const StarEdit& edit) { return range.contains(edit.star); });
        std::erase_if(document.locks.edit(), [&](const LockedStar& lock) {
            return toTicks(lock.beat) >= chart[range.first].arrive && toTicks(lock.beat) < chart[range.end].arrive;
        });
    });
}

void reroll(Document& document, std::uint32_t seed)
{
    const Tick end = document.locks.empty() ? 0 : chartOf(document, document.stars).back().end();
    document.seed = seed;
    if (!document.locks.empty()) {
        document.stars = static_cast<int>(std::min<std::size_t>(starsBefore(document, end), maxStars));
    }
}

void freeSweepsBefore(Document& document, std::size_t star)
{
    const std::vector<ChartStar> chart = chartOf(document, star + 1);
    // The nearest pin, and those that the layout saw together with it.
    std::size_t nearest = star - 1;
    while (nearest > 0 && chart[nearest].pinnedSweep == 0) {
        --nearest;
    }
    for (std::size_t i = nearest - std::min(nearest, Layout::lookahead); i <= nearest; ++i) {
        if (chart[i].pinnedSweep != 0) {
            changeStars(document, {i, i + 1}, {.sweep = 0});
        }
    }
}

void growToLastLock(Document& document)
{
    const double last = std::ranges::max(document.locks, {}, &LockedStar::beat).beat;
    document.stars = static_cast<int>(starsBefore(document, toTicks(last) + 1));
}

void endAt(Document& document, Tick tick)
{
    const std::vector<ChartStar> chart = chartOf(document, document.stars);
    const auto kept =
        std::max<std::ptrdiff_t>(1, std::ranges::upper_bound(chart, tick, {}, &ChartStar::launch) - chart.begin());
    document.stars = static_cast<int>(kept);
    std::erase_if(document.edits.edit(), [&](const StarEdit& edit) { return edit.star >= kept; });
    std::erase_if(document.locks.edit(),
                  [&](const LockedStar& lock) { return toTicks(lock.beat) > chart[kept - 1].arrive; });
}

} // namespace playbench::track
