#include "tests/fuzz/parsers.h"

#include "core/base/json_events.h"
#include "core/base/json_skim.h"
#include "core/capi/games.h"
#include "core/capi/saving.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "core/formats/files.h"
#include "core/formats/importers.h"
#include "core/formats/report.h"
#include "core/formats/splat/model_outline.h"
#include "core/splat/document.h"
#include "core/track/track_document.h"

#include <fstream>
#include <iostream>

namespace playbench::fuzz {
namespace {

constexpr int mostSteps = 150;

void require(const Status& status, std::string_view promise)
{
    if (!status) {
        std::cerr << "Broken promise: " << promise << ": " << status.error().message() << '\n';
        std::abort();
    }
}

std::string putFile(const std::string& scratch, const std::string& name, std::string_view bytes)
{
    const std::filesystem::path path = toPath(scratch) / name;
    // Some file systems flush a file that is written over, which is slow.
    std::filesystem::remove(path);
    std::ofstream file(path, std::ios::binary);
    require(file << bytes << std::flush ? Status() : fail(name), "the scratch folder takes files");
    return fromPath(path);
}

double longestSideOf(const splat::Document& document)
{
    double side = glm::length(document.room.value_or(Vec3(1)));
    for (const splat::Box& box : document.boxes) {
        side = std::max(side, glm::distance(box.min, box.max));
    }
    for (const splat::Sphere& sphere : document.spheres) {
        side = std::max(side, 2 * sphere.radius);
    }
    for (const splat::Mesh& mesh : document.meshes) {
        if (mesh.model && *mesh.model < std::ssize(document.models)) {
            for (const Vec3 corner : document.models[*mesh.model].corners) {
                side = std::max(side, glm::length(corner) * mesh.scale);
            }
        }
    }
    return side;
}

/// A few bytes may rightly ask for minutes of work, which would pass for a hang.
Value madeQuick(const Value& value)
{
    if (&value.type() == &typeOf<track::Document>()) {
        auto document = value.as<track::Document>();
        document.stars = std::min(document.stars, mostSteps);
        return Value::of(std::move(document));
    }
    if (&value.type() == &typeOf<splat::Document>()) {
        constexpr double mostTexelsAcross = 256;
        auto document = value.as<splat::Document>();
        document.texelsPerMetre = static_cast<int>(
            std::clamp<double>(mostTexelsAcross / longestSideOf(document), 1, document.texelsPerMetre));
        for (splat::Sphere& sphere : document.spheres.edit()) {
            sphere.detail = std::min(sphere.detail, 1);
        }
        // The runtime reads no files, so these would end every run at its start.
        std::erase_if(document.meshes.edit(), [](const splat::Mesh& mesh) { return !mesh.model; });
        return Value::of(std::move(document));
    }
    return value;
}

Status saveAndOpen(const Value& document)
{
    const Result<Value> again = readDocument(toJson(document));
    require(again.and_then([&](const Value& read) { return read == document ? Status() : fail("it differs"); }),
            "a document that was read opens again after saving");
    return {};
}

Status saveAndRun(const Value& document)
{
    return saveAndOpen(document).and_then([&] { return startRun(madeQuick(document)); }).map([](const auto& run) {
        for (int step = 0; step < mostSteps && run->nextStepTime(); ++step) {
            run->advance();
        }
        static_cast<void>(run->findings());
        require(checkJsonSyntax(toJson(run->metrics())), "metrics are JSON");
    });
}

Status readAnyDocument(std::string_view bytes, const std::string& /*scratch*/)
{
    const Result<Value> document = readDocument(bytes);
    // The product counts lists first only in a large document.
    for (const Lab* lab : allLabs()) {
        const Status fits = checkListLengths(lab->documentType, bytes);
        require(document && &labOf(*document) == lab ? fits : Status(), "counting refuses no list that reading takes");
    }
    return document.and_then(saveAndRun);
}

Status readAsReport(std::string_view bytes, const std::string& scratch)
{
    return loadReport(putFile(scratch, "input.report.json", bytes)).and_then([](const MomentReport& report) {
        return saveAndOpen(report.document);
    });
}

/// As a game does with a baked level: load it, paint it, and fetch what it needs to draw it.
Status readAsLevel(std::string_view bytes, const std::string& /*scratch*/)
{
    return readDocument(bytes, "splat").and_then([](const Value& document) -> Status {
        const std::unique_ptr<pb_context, decltype(&pb_context_destroy)> owner(pb_context_create(), pb_context_destroy);
        pb_context* context = owner.get();
        const std::string json = toJson(madeQuick(document));
        pb_run run = 0;
        pb_level level{};
        if (pb_load(context, json.data(), json.size(), &run) != PB_OK ||
            pb_splat_level(context, run, &level) != PB_OK) {
            return fail(pb_error(context));
        }
        const pb_bomb bomb{.at = {1, 0.5, 1}, .radius = 1};
        const pb_vertex* vertices = nullptr;
        const pb_ink_change* changes = nullptr;
        std::int32_t count = 0;
        pb_underfoot underfoot{};
        pb_splat_throw(context, run, &bomb, nullptr);
        pb_splat_underfoot(context, run, &bomb.at, 0.3, &underfoot);
        pb_splat_mesh(context, run, 0, &vertices, &count);
        return pb_splat_changes(context, run, &changes, &count) == PB_OK ? Status() : fail(pb_error(context));
    });
}

/// Passes over the saved hash, which no changed input would match.
Status readAsSave(std::string_view bytes, const std::string& /*scratch*/)
{
    return capi::readSaved(bytes).and_then([](capi::Saved saved) {
        constexpr double latestTime = 5;
        capi::Progress& progress = saved.head.progress;
        progress.time = std::min(progress.time, latestTime);
        for (capi::ButtonEvent& event : progress.buttons) {
            event = {std::min(event.runTime, latestTime), std::min(event.time, latestTime), event.isPress};
        }
        return capi::startGame(madeQuick(saved.document)).and_then([&](const auto& game) {
            return game->resume(progress).map([&] {
                require(capi::readSaved(capi::savedText(*game)).and_then([](const capi::Saved& again) {
                    return capi::startGame(again.document).and_then([&](const auto& fresh) {
                        return capi::replay(*fresh, again);
                    });
                }),
                        "a saved game replays to its hash");
            });
        });
    });
}

Status importBytes(std::string_view bytes, const std::string& scratch, const std::string& name)
{
    return importFile({.path = putFile(scratch, name, bytes)}).and_then([](const Imported& imported) {
        return saveAndOpen(imported.document);
    });
}

/// Form feeds part the map from the files `a` and `b`, which it may use as tilesets and templates.
Status readAsTiled(std::string_view bytes, const std::string& scratch)
{
    const auto takeFile = [&] {
        const std::string_view file = bytes.substr(0, bytes.find('\f'));
        bytes.remove_prefix(std::min(bytes.size(), file.size() + 1));
        return file;
    };
    const std::string_view map = takeFile();
    putFile(scratch, "a", takeFile());
    putFile(scratch, "b", takeFile());
    return importBytes(map, scratch, "map.tmx");
}

/// Only our own first look at a model: what follows is the library's.
Status readAsModel(std::string_view bytes, const std::string& /*scratch*/)
{
    return splat::outlineOfGltf(bytes)
        .and_then(splat::checkModelLimits)
        .and_then([&] { return splat::outlineOfFbx(bytes).and_then(splat::checkModelLimits); })
        .and_then([&] { return splat::outlineOfObj(bytes).and_then(splat::checkModelLimits); });
}

} // namespace

std::span<const Parser> allParsers()
{
    using Bytes = std::string_view;
    using Folder = const std::string&;
    static constexpr std::array parsers{
        Parser{"document", readAnyDocument},
        Parser{"report", readAsReport},
        Parser{"level", readAsLevel, false},
        Parser{"save", readAsSave, false},
        Parser{"midi", [](Bytes bytes, Folder scratch) { return importBytes(bytes, scratch, "song.mid"); }},
        Parser{"osu", [](Bytes bytes, Folder scratch) { return importBytes(bytes, scratch, "song.osu"); }},
        Parser{"tiled", readAsTiled},
        Parser{"model", readAsModel},
        Parser{"grid", [](Bytes bytes, Folder scratch) { return importBytes(bytes, scratch, "grid.map"); }},
    };
    return parsers;
}

} // namespace playbench::fuzz
