#include "core/formats/importers.h"

#include "core/base/path.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"
#include "core/formats/maps/map_import.h"
#include "core/formats/splat/model_import.h"
#include "core/formats/track/track_imports.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

namespace playbench {
namespace {

tl::unexpected<Error> unknownSuffix()
{
    std::vector<std::string_view> suffixes;
    for (const Importer& importer : allImporters()) {
        suffixes.append_range(importer.suffixes);
    }
    return fail(
        fmt::format("cannot import this type of file; the name must end in one of: {}", fmt::join(suffixes, ", ")));
}

/// A reader that trips over the very start of a file seldom names the true cause.
Error withPlainerCause(const Error& error, const std::string& path)
{
    std::ifstream file(toPath(path), std::ios::binary);
    std::string start(2, '\0');
    file.read(start.data(), std::ssize(start));
    if (file.eof() && file.gcount() == 0) {
        return {"the file is empty"};
    }
    // Tiled's XML is read in any encoding, and sound may start with any bytes.
    constexpr std::array textSuffixes{"osu", "tmj", "json", "map", "gltf", "obj", "fbx"};
    const bool isUtf16 =
        (start == "\xFF\xFE" || start == "\xFE\xFF") && std::ranges::contains(textSuffixes, lowerSuffixOf(path));
    return isUtf16 ? Error{"the file is UTF-16; save it as UTF-8"} : error;
}

Result<Imported> readAndName(const ImportRequest& request)
{
    const Importer* importer = findImporter(request.path);
    auto imported = importer != nullptr
                        ? importer->read({absolutePath(request.path), request.isWanted, request.settings})
                        : unknownSuffix();
    if (!imported) {
        return importer != nullptr && isPlainFile(request.path) ? fail(withPlainerCause(imported.error(), request.path))
                                                                : imported;
    }
    const std::string& given = findField(imported->document, "title")->text();
    const std::string title = toJsonString(given.empty() ? fromPath(toPath(request.path).stem()) : given);
    return withAssignments(imported->document, std::array{Assignment{"title", title}})
        .and_then([&](const Value& named) {
            return validate(named).map([&] { return Imported{named, std::move(imported->notes)}; });
        });
}

} // namespace

std::span<const Importer> allImporters()
{
    static const std::vector<Importer> importers{
        {"Songs", {"wav", "flac", "ogg", "oga", "opus", "mp3"}, "track", track::importSong},
        {"MIDI", {"mid", "midi", "rmi"}, "track", track::importMidi},
        {"osu! beatmaps", {"osu"}, "track", track::importOsu},
        {"Tiled maps", {"tmx", "tmj", "json"}, "cqb", cqb::importMap},
        {"Moving AI grids", {"map"}, "cqb", cqb::importMap},
        {"3D models", {"glb", "gltf", "obj", "fbx"}, "splat", splat::importModel},
    };
    return importers;
}

const Importer* findImporter(const std::string& path)
{
    const auto importers = allImporters();
    const auto found = std::ranges::find_if(importers, [suffix = lowerSuffixOf(path)](const Importer& importer) {
        return std::ranges::contains(importer.suffixes, suffix);
    });
    return found == importers.end() ? nullptr : &*found;
}

Result<Imported> importFile(const ImportRequest& request)
{
    return inFile(request.path, readAndName(request));
}

} // namespace playbench
