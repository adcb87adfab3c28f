#include "core/formats/maps/map_reading.h"

#include "core/base/hash.h"
#include "core/base/json_writer.h"
#include "core/cqb/map_edits.h"

namespace playbench::cqb {
namespace {

/// A place that has been shifted with its map may be off in its last bits.
constexpr auto isUnchanged = []<typename Person>(Person before, const Person& now) {
    return glm::distance(std::exchange(before.at, now.at), now.at) < 1e-6 && Value::of(before) == Value::of(now);
};

template <typename Person>
void followList(Document& document, Role role, std::vector<Person>& people, const std::vector<Person>& before,
                const std::vector<Person>& now)
{
    std::erase_if(people, [&](const Person& person) {
        return std::ranges::contains(before, person.id, &Person::id) &&
               !std::ranges::contains(now, person.id, &Person::id);
    });
    std::vector<Person> namesakes;
    for (const Person& person : now) {
        const auto earlier = std::ranges::find(before, person.id, &Person::id);
        if (earlier != before.end() && isUnchanged(*earlier, person)) {
            continue;
        }
        const auto own = std::ranges::find(people, person.id, &Person::id);
        if (own == people.end()) {
            people.push_back(person);
        } else if (const Person replaced = std::exchange(*own, person); earlier == before.end()) {
            namesakes.push_back(replaced);
        }
    }
    // The file's people keep their names, by which the next reading knows them.
    for (Person& person : namesakes) {
        person.id = unusedName(document, role);
        people.push_back(person);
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
    // As a whole, since it has room for no more and its order says who leads.
    if (!now.squad.empty() && !std::ranges::equal(before.squad, now.squad, isUnchanged)) {
        document.squad = now.squad;
    }
    followList(document, Role::Suspect, document.suspects, before.suspects, now.suspects);
    followList(document, Role::Civilian, document.civilians, before.civilians, now.civilians);
}

} // namespace playbench::cqb
