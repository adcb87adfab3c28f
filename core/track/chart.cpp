#include "core/track/chart.h"

#include <algorithm>
#include <utility>

namespace playbench::track {
namespace {

/// Leaves a list that is in order shared.
template <typename Item, typename Key> void putInOrder(SharedList<Item>& list, Key Item::* key)
{
    if (!std::ranges::is_sorted(list, {}, key)) {
        std::ranges::stable_sort(list.edit(), {}, key);
    }
}

/// Shortens a star that passes the limit, which is at least a small ring away. What would be left too short for
/// another star becomes a rest.
void endBy(ChartStar& star, Tick limit)
{
    if (star.launch() > limit && star.kind == Kind::BlackHole) {
        star.choose({}, Kind::Normal, 0);
    }
    while (star.launch() > limit) {
        star.choose(static_cast<Ring>(static_cast<int>(star.ring) - 1), {}, 0);
    }
    if (limit - star.end() < shortestOrbit) {
        star.rest = limit - star.launch();
    }
}

} // namespace

ChartStar starOf(const LockedStar& lock, double holdBeats)
{
    ChartStar star{.arrive = toTicks(lock.beat),
                   .origin = Origin::Lock,
                   .pinnedSweep = static_cast<std::int16_t>(lock.sweep.value_or(0)),
                   .rest = toTicks(lock.rest)};
    star.choose(lock.ring, lock.kind, toTicks(lock.hold.value_or(holdBeats)));
    return star;
}

LockedStar lockOf(const ChartStar& star)
{
    return {.beat = toBeats(star.arrive),
            .ring = star.ring,
            .kind = star.kind,
            .sweep = star.pinnedSweep != 0 ? std::optional<int>(star.pinnedSweep) : std::nullopt,
            .rest = toBeats(star.rest),
            .hold = star.hold > 0 ? std::optional(toBeats(star.hold)) : std::nullopt};
}

ChartSource::ChartSource(const Document& document)
    : m_document(document), m_dice(document, document.playedSeed()), m_tick(toTicks(document.startBeat))
{
    putInOrder(m_document.edits, &StarEdit::star);
    putInOrder(m_document.locks, &LockedStar::beat);
    putInOrder(m_document.shifts, &IdShift::star);
}

void ChartSource::fill(std::span<ChartStar> stars)
{
    const bool isSeedAlone = !m_document.phrases && !m_document.endless && m_edit == m_document.edits.size() &&
                             m_lock == m_document.locks.size() && m_shift == m_document.shifts.size();
    if (!isSeedAlone) {
        std::ranges::generate(stars, [this] { return next(); });
        return;
    }
    for (ChartStar& star : stars) {
        star = {.arrive = m_tick, .id = m_id++};
        m_dice.roll(star);
        ++m_index;
        m_tick = star.end();
    }
}

ChartStar ChartSource::next()
{
    ChartStar star{.arrive = m_tick};
    if (m_document.phrases && m_tick >= m_phrase.end) {
        star.phrase = enterPhrase();
    }
    for (const auto& shifts = m_document.shifts; m_shift < shifts.size() && shifts[m_shift].star == m_index;
         ++m_shift) {
        m_id += shifts[m_shift].by;
    }
    star.id = m_id++;
    if (m_document.endless && !m_document.phrases) {
        m_dice.rampTo(m_document, star.id);
    }
    m_dice.roll(star);
    applyEdit(star);

    const LockedStar* lock = nextLock();
    if (lock != nullptr && toTicks(lock->beat) == m_tick) {
        const ChartStar drawn = std::exchange(star, starOf(*lock, m_document.holdBeats));
        star.phrase = drawn.phrase;
        star.id = drawn.id;
        star.sweepDraw = drawn.sweepDraw;
    }
    if (m_document.phrases) {
        endOnPhrase(star);
    }

    // A lock that this star cannot make room for is left out.
    m_tick = star.origin == Origin::Lock ? star.launch() : star.arrive + shortestOrbit;
    if (const LockedStar* following = nextLock()) {
        endBy(star, toTicks(following->beat));
    }
    m_tick = star.end();
    ++m_index;
    return star;
}

/// Gives the phrase's letter. Phrases with one letter get the same dice and the same ids, and so the same rhythm.
char ChartSource::enterPhrase()
{
    const std::string& form = m_document.phraseForm;
    const auto formSize = static_cast<Tick>(form.size());
    const Tick number = floorDivide(m_tick, m_document.phraseTicks());
    const Tick cycle = floorDivide(number, formSize);
    const char letter = form[static_cast<std::size_t>(number - (cycle * formSize))];
    if (cycle != m_phrase.cycle) {
        m_phrase = {.cycle = cycle};
    }
    m_phrase.end = (number + 1) * m_document.phraseTicks();

    std::optional<int>& firstStar = m_phrase.firstStars[static_cast<std::size_t>(letter - 'A')];
    firstStar = firstStar.value_or(m_index);
    m_dice =
        StarDice(m_document, deriveSeed(m_document.playedSeed(), static_cast<std::uint32_t>((cycle * 128) + letter)));
    m_dice.rampTo(m_document, *firstStar);
    m_id = 0;
    return letter;
}

/// The first that is not in the past. Of two on one beat, the later counts.
const LockedStar* ChartSource::nextLock()
{
    const auto& locks = m_document.locks;
    for (; m_lock < locks.size(); ++m_lock) {
        const Tick tick = toTicks(locks[m_lock].beat);
        if (tick >= m_tick && (m_lock + 1 == locks.size() || toTicks(locks[m_lock + 1].beat) > tick)) {
            return &locks[m_lock];
        }
    }
    return nullptr;
}

void ChartSource::applyEdit(ChartStar& star)
{
    const StarEdit* edit = nullptr;
    for (const auto& edits = m_document.edits; m_edit < edits.size() && edits[m_edit].star == m_index; ++m_edit) {
        edit = &edits[m_edit];
    }
    if (edit != nullptr) {
        star.choose(edit->ring, edit->kind, toTicks(edit->hold.value_or(m_document.holdBeats)));
        star.origin = Origin::Edit;
        star.pinnedSweep = static_cast<std::int16_t>(edit->sweep.value_or(0));
        star.rest = toTicks(edit->rest);
    }
}

/// Only the seed's own stars give way to a phrase: what the designer chose stays, and gets a finding.
void ChartSource::endOnPhrase(ChartStar& star) const
{
    const bool choosesRhythm =
        star.origin == Origin::Lock || (star.origin == Origin::Edit && m_document.edits[m_edit - 1].setsRhythm());
    if (m_phrase.end - star.arrive >= shortestOrbit && (!choosesRhythm || star.end() <= m_phrase.end)) {
        endBy(star, m_phrase.end);
    }

    // An arch climbs at 60 degrees, levels out and comes down at 60 degrees.
    constexpr Tick steepest = 2;
    const Tick ticksLeft = std::clamp<Tick>(m_phrase.end - star.end(), 0, m_document.phraseTicks() - 1);
    star.course = static_cast<std::int8_t>((ticksLeft * ((2 * steepest) + 1) / m_document.phraseTicks()) - steepest);
}

std::vector<ChartStar> chartOf(const Document& document, std::size_t count)
{
    std::vector<ChartStar> chart(count);
    ChartSource(document).fill(chart);
    return chart;
}

} // namespace playbench::track
