#include "core/formats/maps/map_import.h"

#include "core/cqb/map_edits.h"
#include "core/formats/files.h"
#include "core/formats/maps/map_alignment.h"
#include "core/formats/maps/map_reading.h"
#include "core/formats/maps/plan_readers.h"
#include "core/formats/maps/tiled_node.h"

#include <fmt/core.h>

namespace playbench::cqb {
namespace {

bool isGridFile(const MapSource& source)
{
    return lowerSuffixOf(source.file) == "map";
}

Result<Document> readPlan(const MapSource& source, std::vector<std::string>& notes)
{
    if (isGridFile(source)) {
        return inFile(source.file, readFile(source.file).and_then([&](const std::string& text) {
            return planFromGrid(text, source, notes);
        }));
    }
    return inFile(source.file, tiled::readMap(source.file, largestMapSide).and_then([&](const tiled::Map& map) {
        return planFromTiled(map, source, notes);
    }));
}

/// In a corridor if there is one, and else in the largest room.
void addSquad(Document& document, std::vector<std::string>& notes)
{
    const FloorPlan plan(document.mapRows());
    const auto merit = [&](const Patch& area) {
        return std::pair(area.tileCount > 1 && plan.at(area.first) == Tile::Corridor, area.tileCount);
    };
    if (plan.areas().empty()) {
        return;
    }
    const Patch& area = *std::ranges::max_element(plan.areas(), {}, merit);
    forEachTile(area.low, area.high, [&](Int2 tile) {
        if (std::ssize(document.squad) < largestSquad && plan.areaAt(tile) == plan.areaAt(area.first)) {
            placeActor(document, Role::Member, tile);
        }
    });
    notes.push_back(fmt::format("The map has no squad, so one was put at [{}, {}].", area.first.x, area.first.y));
}

} // namespace

Result<Imported> importMap(const ImportRequest& request)
{
    Document blank;
    blank.source = MapSource{request.path};
    std::vector<Assignment> settings = request.settings;
    std::erase_if(settings, [](const Assignment& setting) { return !setting.path.starts_with("source."); });
    std::vector<std::string> notes;
    return withAssignments(Value::of(blank), settings)
        .and_then([&](const Value& set) { return readPlan(*set.as<Document>().source, notes); })
        .map([&](Document document) {
            document.source->lastRead = readingOf(document);
            if (document.squad.empty()) {
                addSquad(document, notes);
            }
            if (!document.squad.empty()) {
                document.orders = {Order()};
            }
            return Imported{Value::of(std::move(document)), std::move(notes)};
        });
}

bool isTiledJson(const std::string& path)
{
    const Result<tiled::Node> root = tiled::readNodeFile(path);
    return root && root->has("tilewidth");
}

Result<Document> withFreshMap(Document document)
{
    std::vector<std::string> notes;
    return readPlan(*document.source, notes).map([&](const Document& fresh) {
        shiftContents(document, shiftBetweenMaps(document, fresh, document.source->origin - fresh.source->origin));
        document.source->origin = fresh.source->origin;
        document.map = fresh.map;
        const MapReading now = readingOf(fresh);
        if (const auto before = std::exchange(document.source->lastRead, now)) {
            followPeople(document, *before, now);
        }
        for (const DoorFitting& fitting : fresh.doors) {
            const auto old = std::ranges::find(document.doors, fitting.at, &DoorFitting::at);
            (old == document.doors.end() ? document.doors.emplace_back() : *old) = fitting;
        }
        return std::move(document);
    });
}

bool hasFileChanged(const MapSource& source)
{
    if (!source.lastRead) {
        return false;
    }
    std::vector<std::string> notes;
    const Result<Document> fresh = readPlan(source, notes);
    return fresh && readingOf(*fresh).hash != source.lastRead->hash;
}

Result<SourceSurvey> surveySource(const MapSource& source)
{
    if (isGridFile(source)) {
        return SourceSurvey{.files = {source.file}};
    }
    return tiled::readMap(source.file, largestMapSide).map([&](const tiled::Map& map) {
        const Legend legend(source);
        SourceSurvey survey{.files = map.files};
        std::map<std::uint32_t, std::size_t> tiles;
        std::map<std::string, std::size_t> classes;
        for (const tiled::Layer& layer : map.layers) {
            survey.parts.push_back({SourcePart::Kind::Layer, layer.name, layer.tileCount() + layer.objects.size(),
                                    legend.byLabels(layer.labels)});
            for (const tiled::Chunk& chunk : layer.chunks) {
                std::ranges::for_each(chunk.tiles, [&](std::uint32_t tile) { ++tiles[tile]; });
            }
            for (const tiled::Object& object : layer.objects) {
                std::ranges::for_each(object.labels, [&](const std::string& label) { ++classes[label]; });
            }
        }
        for (const auto& [tile, labels] : map.tileLabels) {
            for (const std::string& label : tiles.contains(tile) ? labels : tiled::Labels()) {
                classes[label] += tiles[tile];
            }
        }
        for (const auto& [label, uses] : classes) {
            survey.parts.push_back({SourcePart::Kind::Class, label, uses, legend.byLabels(std::array{label})});
        }
        for (const auto& [tile, uses] : tiles) {
            survey.parts.push_back({SourcePart::Kind::Tile, std::to_string(tile), uses, legend.byNumber(tile)});
        }
        return survey;
    });
}

} // namespace playbench::cqb
