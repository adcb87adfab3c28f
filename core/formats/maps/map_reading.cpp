#include "core/formats/maps/map_reading.h"

#include "core/base/hash.h"
#include "core/base/json_writer.h"
#include "core/cqb/map_edits.h"

#include <ranges>

namespace playbench::cqb {
namespace {

/// But for the name. A place that has been shifted with its map may be off in its last bits.
constexpr auto isAlike = []<typename Person>(Person before, const Person& now) {
    before.id = now.id;
    return glm::distance(std::exchange(before.at, now.at), now.at) < 1e-6 && Value::of(before) == Value::of(now);
};

/// For each person of `now`, who that was in `before`, or null. Copies in Tiled share a name and are numbered anew
/// when one of them goes, so being alike counts for more than a name.
template <typename Person>
std::vector<const Person*> earlierSelves(const std::vector<Person>& before, const std::vector<Person>& now)
{
    std::vector<const Person*> selves(now.size());
    const auto pairBy = [&](const auto& isSame) {
        for (auto [self, person] : std::views::zip(selves, now)) {
            for (const Person& earlier : before) {
                if (self == nullptr && isSame(earlier, person) && !std::ranges::contains(selves, &earlier)) {
                    self = &earlier;
                }
            }
        }
    };
    pairBy(isAlike);
    pairBy([](const Person& earlier, const Person& person) { return earlier.id == person.id; });
    return selves;
}

template <typename Person>
void followList(Document& document, Role role, std::vector<Person>& people, const std::vector<Person>& before,
                const std::vector<Person>& now)
{
    const std::vector<Person> own = std::exchange(people, {});
    const std::vector<const Person*> selves = earlierSelves(before, now);
    for (const auto [self, person] : std::views::zip(selves, now)) {
        if (self == nullptr || !isAlike(*self, person)) {
            people.push_back(person);
        } else if (const auto kept = std::ranges::find(own, self->id, &Person::id); kept != own.end()) {
            people.emplace_back(*kept).id = person.id;
        }
    }
    const auto firstPlacedHere = std::ssize(people);
    std::ranges::copy_if(own, std::back_inserter(people),
                         [&](const Person& person) { return !std::ranges::contains(before, person.id, &Person::id); });
    // The file's people keep their names, by which the next reading knows them.
    for (Person& person : people | std::views::drop(firstPlacedHere)) {
        if (std::ranges::contains(now, person.id, &Person::id)) {
            person.id = unusedName(document, role);
        }
    }
}

} // namespace

MapReading readingOf(const Document& plan)
{
    MapReading reading{.squad = plan.squad, .suspects = plan.suspects, .civilians = plan.civilians};
    Hasher hasher;
    hasher.add(toJson(Value::of(reading)));
    for (const std::string& row : plan.map) {
        hasher.add(row);
    }
    for (const DoorFitting& door : plan.doors) {
        hasher.add(door.at.x, door.at.y, door.handle, door.swing);
    }
    reading.hash = toHex(hasher.value());
    return reading;
}

void followPeople(Document& document, const MapReading& before, const MapReading& now)
{
    const auto isUnchanged = [](const SquadMember& earlier, const SquadMember& member) {
        return earlier.id == member.id && isAlike(earlier, member);
    };
    // As a whole, since it has room for no more and its order says who leads.
    if (!now.squad.empty() && !std::ranges::equal(before.squad, now.squad, isUnchanged)) {
        document.squad = now.squad;
    }
    followList(document, Role::Suspect, document.suspects, before.suspects, now.suspects);
    followList(document, Role::Civilian, document.civilians, before.civilians, now.civilians);
}

} // namespace playbench::cqb
