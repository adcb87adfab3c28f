#include "core/base/base64.h"
#include "core/cqb/map_edits.h"
#include "core/cqb/simulation/simulation.h"
#include "core/formats/exporter_list.h"
#include "core/formats/utf8.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace playbench::cqb {
namespace {

struct TileLook {
    Tile tile;
    const char* className;
    const char* colour;
};

constexpr std::array tileLooks{TileLook{Tile::Floor, "floor", "#c9d1e0"},
                               TileLook{Tile::Corridor, "corridor", "#a9b5a4"}, TileLook{Tile::Wall, "wall", "#454f65"},
                               TileLook{Tile::Door, "door", "#e0b060"},
                               TileLook{Tile::Furniture, "furniture", "#7d6549"}};

struct ExportedProperty {
    const char* name;
    const char* type;
    std::string value;
};

struct ExportedObject {
    std::string name;
    const char* className;
    Vec2 corner;
    double side;
    std::vector<ExportedProperty> properties;
};

std::vector<ExportedObject> objectsOf(const Document& document)
{
    std::vector<ExportedObject> objects;
    const auto addPerson = [&](const auto& person, const char* className) -> ExportedObject& {
        return objects.emplace_back(ExportedObject{document.nameOf(static_cast<int>(objects.size())),
                                                   className,
                                                   toPixels(person.at) - (tileSize / 4),
                                                   tileSize / 2,
                                                   {{"facing", "float", fmt::format("{}", person.facing)}}});
    };
    for (const SquadMember& member : document.squad) {
        addPerson(member, "member").properties.push_back({"down", "bool", member.down ? "true" : "false"});
    }
    for (const Suspect& suspect : document.suspects) {
        addPerson(suspect, "suspect").properties.push_back({"behaviour", "string", choiceOf(suspect.behaviour).key});
    }
    for (const Civilian& civilian : document.civilians) {
        addPerson(civilian, "civilian");
    }
    for (const DoorFitting& fitting : document.doors) {
        if (tileIn(document, fitting.at) == Tile::Door) {
            objects.push_back({"",
                               "door",
                               Vec2(fitting.at) * tileSize,
                               tileSize,
                               {{"handle", "string", choiceOf(fitting.handle).key},
                                {"swing", "string", choiceOf(fitting.swing).key}}});
        }
    }
    return objects;
}

/// A line for each row.
std::string tileNumbersOf(const Document& document)
{
    std::string text;
    for (const std::string& row : document.map) {
        text += '\n';
        for (const char letter : row) {
            text += static_cast<char>(
                '1' + (std::ranges::find(tileLooks, static_cast<Tile>(letter), &TileLook::tile) - tileLooks.begin()));
            text += ',';
        }
    }
    text.back() = '\n';
    return text;
}

/// As XPM, which is text and which Tiled reads from inside a TMX file.
std::string tilePicture(const TileLook& look)
{
    const auto side = static_cast<std::size_t>(tileSize);
    std::string text =
        fmt::format("/* XPM */\nstatic char *tile[] = {{\n\"{0} {0} 1 1\",\n\"x c {1}\"", side, look.colour);
    for (std::size_t row = 0; row < side; ++row) {
        text += fmt::format(",\n\"{}\"", std::string(side, 'x'));
    }
    return text + "};\n";
}

pugi::xml_node addElement(pugi::xml_node parent, const char* tag,
                          std::initializer_list<std::pair<const char*, std::string>> attributes)
{
    pugi::xml_node element = parent.append_child(tag);
    for (const auto& [key, value] : attributes) {
        // XML has no way to write most control characters.
        element.append_attribute(key).set_value(onOneLine(value).c_str());
    }
    return element;
}

Result<const Document*> documentWithMap(const Run& finished)
{
    const Document& document = static_cast<const Simulation&>(finished).document();
    return mapSize(document).x > 0 ? Result<const Document*>(&document)
                                   : failAt("map", "it is empty, and a Tiled map needs at least one tile");
}

std::string tmxOf(const Document* document)
{
    const auto text = [](auto number) { return fmt::format("{}", number); };
    const std::vector<ExportedObject> objects = objectsOf(*document);
    const std::string width = text(mapSize(*document).x);
    const std::string height = text(mapSize(*document).y);
    const std::string side = text(tileSize);
    pugi::xml_document xml;
    pugi::xml_node declaration = xml.append_child(pugi::node_declaration);
    declaration.append_attribute("version").set_value("1.0");
    declaration.append_attribute("encoding").set_value("UTF-8");
    const pugi::xml_node map = addElement(xml, "map",
                                          {{"version", "1.8"},
                                           {"orientation", "orthogonal"},
                                           {"renderorder", "right-down"},
                                           {"width", width},
                                           {"height", height},
                                           {"tilewidth", side},
                                           {"tileheight", side},
                                           {"infinite", "0"},
                                           {"nextlayerid", "3"},
                                           {"nextobjectid", text(objects.size() + 1)}});
    const pugi::xml_node tileset = addElement(map, "tileset",
                                              {{"firstgid", "1"},
                                               {"name", "Playbench"},
                                               {"tilewidth", side},
                                               {"tileheight", side},
                                               {"tilecount", text(tileLooks.size())},
                                               {"columns", "0"}});
    for (std::size_t id = 0; id < tileLooks.size(); ++id) {
        const pugi::xml_node tile = addElement(tileset, "tile", {{"id", text(id)}, {"type", tileLooks[id].className}});
        const pugi::xml_node image = addElement(tile, "image", {{"format", "xpm"}, {"width", side}, {"height", side}});
        addElement(image, "data", {{"encoding", "base64"}}).text().set(toBase64(tilePicture(tileLooks[id])).c_str());
    }
    const pugi::xml_node layer =
        addElement(map, "layer", {{"id", "1"}, {"name", "Plan"}, {"width", width}, {"height", height}});
    addElement(layer, "data", {{"encoding", "csv"}}).text().set(tileNumbersOf(*document).c_str());
    const pugi::xml_node group = addElement(map, "objectgroup", {{"id", "2"}, {"name", "Objects"}});
    for (int id = 1; const ExportedObject& object : objects) {
        const pugi::xml_node element = addElement(group, "object",
                                                  {{"id", text(id++)},
                                                   {"name", object.name},
                                                   {"type", object.className},
                                                   {"x", text(object.corner.x)},
                                                   {"y", text(object.corner.y)},
                                                   {"width", text(object.side)},
                                                   {"height", text(object.side)}});
        const pugi::xml_node properties = addElement(element, "properties", {});
        for (const ExportedProperty& property : object.properties) {
            addElement(properties, "property",
                       {{"name", property.name}, {"type", property.type}, {"value", property.value}});
        }
    }
    std::ostringstream stream;
    xml.save(stream, " ");
    return stream.str();
}

std::string tmjObject(const ExportedObject& object, std::size_t id)
{
    std::vector<std::string> properties;
    properties.reserve(object.properties.size());
    for (const auto& [name, type, value] : object.properties) {
        properties.push_back(fmt::format(R"({{"name": "{}", "type": "{}", "value": {}}})", name, type,
                                         std::string_view(type) == "string" ? toJsonString(value) : value));
    }
    return fmt::format(
        "\n"
        R"(   {{"id": {0}, "name": {1}, "type": "{2}", "x": {3}, "y": {4}, "width": {5}, "height": {5}, )"
        R"("rotation": 0, "visible": true, "properties": [{6}]}})",
        id, toJsonString(object.name), object.className, object.corner.x, object.corner.y, object.side,
        fmt::join(properties, ", "));
}

std::string tmjOf(const Document* document)
{
    std::vector<std::string> objects;
    for (const ExportedObject& object : objectsOf(*document)) {
        objects.push_back(tmjObject(object, objects.size() + 1));
    }
    std::vector<std::string> tiles(tileLooks.size());
    for (std::size_t id = 0; id < tiles.size(); ++id) {
        tiles[id] = fmt::format(R"({{"id": {}, "type": "{}"}})", id, tileLooks[id].className);
    }
    return fmt::format(
        R"({{"type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
 "width": {0}, "height": {1}, "tilewidth": {2}, "tileheight": {2}, "nextlayerid": 3, "nextobjectid": {3},
 "tilesets": [{{"firstgid": 1, "name": "Playbench", "tilewidth": {2}, "tileheight": {2}, "tilecount": {4}, "columns": 0,
  "margin": 0, "spacing": 0, "tiles": [{5}]}}],
 "layers": [
  {{"id": 1, "name": "Plan", "type": "tilelayer", "x": 0, "y": 0, "width": {0}, "height": {1},
   "opacity": 1, "visible": true, "data": [{6}]}},
  {{"id": 2, "name": "Objects", "type": "objectgroup", "x": 0, "y": 0, "draworder": "topdown",
   "opacity": 1, "visible": true, "objects": [{7}]}}]}}
)",
        mapSize(*document).x, mapSize(*document).y, tileSize, objects.size() + 1, tiles.size(), fmt::join(tiles, ", "),
        tileNumbersOf(*document), fmt::join(objects, ","));
}

} // namespace

Status writeTmx(const Run& finished, const Sink& sink)
{
    return documentWithMap(finished).map(tmxOf).map([&](const std::string& text) { sink(text); });
}

Status writeTmj(const Run& finished, const Sink& sink)
{
    return documentWithMap(finished).map(tmjOf).map([&](const std::string& text) { sink(text); });
}

} // namespace playbench::cqb
