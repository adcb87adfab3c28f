#include "core/track/editing/splice.h"

#include <algorithm>

namespace playbench::track {
namespace {

/// Takes out the items from a star on.
template <typename Item> std::vector<Item> takeFrom(SharedList<Item>& list, int star)
{
    const auto isLater = [star](const Item& item) { return item.star >= star; };
    std::vector<Item> taken;
    std::ranges::copy_if(list, std::back_inserter(taken), isLater);
    if (!taken.empty()) {
        std::erase_if(list.edit(), isLater);
    }
    return taken;
}

ChartStar starAtIndex(const Document& document, std::size_t index)
{
    ChartSource source(document);
    ChartStar star = source.next();
    for (; index > 0; --index) {
        star = source.next();
    }
    return star;
}

} // namespace

std::size_t starsBefore(const Document& document, Tick tick)
{
    std::size_t count = 0;
    for (ChartSource source(document); count <= maxStars && source.next().arrive < tick;) {
        ++count;
    }
    return count;
}

Tail::Tail(Document& document, std::size_t index, const ChartStar& first)
    : m_index(static_cast<int>(index)),
      m_length(document.stars - m_index),
      m_first(first),
      m_edits(takeFrom(document.edits, m_index)),
      m_shifts(takeFrom(document.shifts, m_index))
{
    // The first star's id already holds its own shift.
    std::erase_if(m_shifts, [this](const IdShift& shift) { return shift.star == m_index; });
}

void Tail::attach(Document& document, std::size_t index) const
{
    const auto at = static_cast<int>(index);
    takeFrom(document.edits, at);
    takeFrom(document.shifts, at);
    if (const std::int64_t by = m_first.id - starAtIndex(document, index).id; by != 0) {
        document.shifts.edit().push_back({at, static_cast<int>(by)});
    }
    for (StarEdit edit : m_edits) {
        edit.star += at - m_index;
        document.edits.edit().push_back(edit);
    }
    for (const IdShift& shift : m_shifts) {
        document.shifts.edit().push_back({shift.star + at - m_index, shift.by});
    }
    // An edit past the end of a finite track, or in the part of an endless one that play has added, leaves its length.
    document.stars = m_length < 0 && document.endless ? document.stars : at + m_length;
}

void overwriteStars(Document& document, StarRange range, std::vector<ChartStar> stars)
{
    const auto length = static_cast<std::size_t>(document.stars);
    const bool reachesEnd = range.end == length && !document.endless;
    if (!stars.empty()) {
        range.end = std::max(range.end, starsBefore(document, stars.back().end()));
    }
    const ChartStar following = starAtIndex(document, range.end);
    const Tick from = range.first == 0 ? std::numeric_limits<Tick>::min() : starAtIndex(document, range.first).arrive;
    const Tail tail(document, range.end, following);
    takeFrom(document.edits, static_cast<int>(range.first));
    takeFrom(document.shifts, static_cast<int>(range.first) + 1);
    if (!stars.empty() && !reachesEnd) {
        stars.back().rest = following.arrive - stars.back().launch();
    }
    if (range.first == 0) {
        document.startBeat = toBeats(stars.empty() ? following.arrive : stars.front().arrive);
    }

    std::vector<LockedStar>& locks = document.locks.edit();
    std::erase_if(locks, [&](const LockedStar& lock) {
        return toTicks(lock.beat) >= from && toTicks(lock.beat) < following.arrive;
    });
    std::ranges::transform(stars, std::back_inserter(locks), lockOf);
    std::ranges::stable_sort(locks, {}, &LockedStar::beat);
    const std::size_t end = range.first + stars.size();
    tail.attach(document, end);
    if (range.end >= length && !document.endless) {
        document.stars = static_cast<int>(end);
    }
}

} // namespace playbench::track
