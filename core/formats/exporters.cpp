#include "core/formats/exporters.h"

#include "core/formats/debugger/cqb_exports.h"
#include "core/formats/document_file.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"
#include "core/formats/maps/tiled_export.h"
#include "core/formats/splat/splat_exports.h"
#include "core/formats/track/track_formats.h"

#include <fmt/core.h>

namespace playbench {
namespace {

Status writeJsonExport(const Run& finished, const Sink& sink)
{
    const Value exported = finished.exported();
    writeJson(whole(exported), JsonStyle::Document, sink);
    return {};
}

constexpr std::array allExporters{
    Exporter{"json", "JSON for games", nullptr, writeJsonExport},
    Exporter{"csv", "Hits as a table", "track", track::exportCsv},
    Exporter{"mid", "MIDI", "track", track::exportMidi, "midi"},
    Exporter{"osu", "osu!mania beatmap", "track", track::exportOsu},
    Exporter{"wav", "Sound", "track", track::exportWav},
    Exporter{"svg", "Picture of the constellation", "track", track::exportSvg},
    Exporter{"csv", "Trace as CSV", "cqb", cqb::writeTicksCsv},
    Exporter{"events.csv", "Events as CSV", "cqb", cqb::writeEventsCsv},
    Exporter{"tmx", "Tiled map", "cqb", cqb::writeTmx},
    Exporter{"tmj", "Tiled map as JSON", "cqb", cqb::writeTmj},
    Exporter{"doctrine.json", "Doctrine parameters", "cqb", cqb::writeDoctrineParameters},
    Exporter{"md", "Rule, code and test table", "cqb", cqb::writeRuleTable},
    Exporter{"level.json", "Level for the runtime", "splat", splat::writeGameLevel},
    Exporter{"level.glb", "Level for an engine, with ink UVs", "splat", splat::writeLevelGlb},
    Exporter{"glb", "Level with the ink baked in", "splat", splat::writeBakedGlb},
    Exporter{"csv", "Coverage after each bomb", "splat", splat::writeCoverage},
    Exporter{"png", "Ink masks of all surfaces", "splat", splat::writeMasks},
    Exporter{"sprites.png", "Sprite sheet of seeds", "splat", splat::writeSprites},
    Exporter{"normals.png", "Normal maps of the sprite sheet", "splat", splat::writeSpriteNormals},
};

} // namespace

std::vector<Exporter> exportersOf(const Lab& lab)
{
    std::vector<Exporter> exporters;
    for (const Exporter& exporter : allExporters) {
        if (exporter.kind == nullptr || std::string_view(exporter.kind) == lab.kind) {
            exporters.push_back(exporter);
        }
    }
    return exporters;
}

Result<Exporter> findExporter(const Lab& lab, std::string_view format)
{
    std::string formats;
    for (const Exporter& exporter : exportersOf(lab)) {
        if (format == exporter.format || (exporter.alias != nullptr && format == exporter.alias)) {
            return exporter;
        }
        formats += fmt::format("{}{}", formats.empty() ? "" : ", ", exporter.format);
    }
    return fail(fmt::format("a {} document has no export format \"{}\"; it has: {}", lab.kind, format, formats));
}

std::optional<Exporter> exporterForPath(const Lab& lab, const std::string& path)
{
    const std::string last = lowerSuffixOf(path);
    for (const std::string& format : {lowerSuffixOf(fromPath(toPath(path).stem())) + '.' + last, last}) {
        if (const auto exporter = findExporter(lab, format)) {
            return *exporter;
        }
    }
    return std::nullopt;
}

Status checkExportPath(const std::string& path, const Value& document, const std::string& documentPath)
{
    if (isSameFile(path, documentPath)) {
        return fail(Error{.cause = "this is the document itself; export to another file", .file = path});
    }
    for (const LinkedFile& linked : linkedFilesOf(document)) {
        if (isSameFile(path, linked.path)) {
            return fail(Error{.cause = "the document uses this file as " + linked.place + "; export to another file",
                              .file = path});
        }
    }
    return {};
}

} // namespace playbench
