#include "tests/core/cqb/scenes.h"

#include "core/cqb/map_edits.h"

namespace playbench::cqb::test {
namespace {

template <typename Place, typename Angle>
Document transformed(const Document& document, Int2 size, const Place& place, const Angle& angle)
{
    Document result = document;
    std::vector<std::string> rows(size.y, std::string(size.x, '#'));
    for (int y = 0; y < std::ssize(document.map); ++y) {
        for (int x = 0; x < std::ssize(document.map[y]); ++x) {
            const Int2 to(place(Vec2(x, y)));
            rows[to.y][to.x] = document.map[y][x];
        }
    }
    result.map = SharedList<std::string>(rows);
    const auto moveAll = [&](auto& actors) {
        for (auto& actor : actors) {
            actor.at = place(actor.at);
            actor.facing = std::fmod(angle(actor.facing), 360);
        }
    };
    moveAll(result.squad);
    moveAll(result.suspects);
    moveAll(result.civilians);
    for (Order& order : result.orders) {
        order.door = order.door ? std::optional(Int2(place(Vec2(*order.door)))) : std::nullopt;
        order.to = order.to ? std::optional(place(*order.to)) : std::nullopt;
    }
    return result;
}

} // namespace

Document sketch(std::vector<std::string> rows)
{
    Document document;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const char letter = rows[y][x];
            if (letter == '1' || letter == '2') {
                document.squad.insert(letter == '1' ? document.squad.begin() : document.squad.end(), {.at = {x, y}});
            } else if (letter == 'C') {
                document.civilians.push_back({.at = {x, y}});
            } else if (const auto index = std::string_view("SUI").find(letter); index != std::string_view::npos) {
                document.suspects.push_back({.at = {x, y}, .behaviour = static_cast<Behaviour>(index)});
            }
            rows[y][x] = tileFromLetter(letter) ? letter : '.';
        }
    }
    document.map = SharedList<std::string>(std::move(rows));
    document.orders = {Order()};
    return document;
}

Document turned(Document document, int quarterTurns, bool isMirrored)
{
    Int2 size(document.map[0].size(), document.map.size());
    if (isMirrored) {
        document = transformed(
            document, size, [&](Vec2 at) { return Vec2(size.x - 1 - at.x, at.y); },
            [](double degrees) { return 180 - degrees; });
    }
    for (int turn = 0; turn < quarterTurns; ++turn) {
        size = {size.y, size.x};
        document = transformed(
            document, size, [&](Vec2 at) { return Vec2(size.x - 1 - at.y, at.x); },
            [](double degrees) { return degrees + 90; });
    }
    return document;
}

Simulation finished(const Document& document)
{
    Simulation simulation(Value::of(document));
    simulation.finish();
    return simulation;
}

QStringList phasesOf(const Simulation& simulation, int member)
{
    QStringList phases;
    for (const Event& event : simulation.events()) {
        if (event.type == EventType::Phase && event.actor == member) {
            phases << event.detailChoice()->key;
        }
    }
    return phases;
}

QStringList findingCodes(const Simulation& simulation)
{
    QStringList codes;
    for (const Finding& finding : simulation.findings()) {
        codes << QString::fromStdString(finding.code);
    }
    return codes;
}

QString outcomeOf(const Simulation& simulation)
{
    return choiceOf(simulation.tally().outcome).key;
}

} // namespace playbench::cqb::test
