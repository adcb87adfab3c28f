#include "core/catalog/read_document.h"

#include "core/base/json_events.h"
#include "core/base/json_reader.h"
#include "core/base/json_skim.h"
#include "core/base/path.h"
#include "core/catalog/labs.h"

#include <fmt/core.h>

namespace playbench {
namespace {

struct Identity {
    std::optional<std::string> kind;
    std::optional<double> version;
    bool isExport = false;
};

/// Reads only as far as `kind` and `version`: a newer document must be refused as newer, not for a new key.
Result<Identity> readIdentity(std::string_view json)
{
    using Kind = JsonEvent::Kind;
    Identity identity;
    int depth = 0;
    std::string key;
    const bool mayHaveVersion = json.find("\"version\"") != std::string_view::npos;
    const auto visit = [&](const JsonEvent& event) {
        if (event.kind == Kind::Object || event.kind == Kind::List) {
            ++depth;
        } else if (event.kind == Kind::End) {
            --depth;
        } else if (depth == 1 && event.kind == Kind::Key) {
            key = event.text;
            identity.isExport = key == "simulationVersion";
        } else if (depth == 1 && key == "kind" && event.kind == Kind::Text) {
            identity.kind = event.text;
        } else if (depth == 1 && key == "version" && event.kind == Kind::Number) {
            identity.version = event.number;
        }
        return !identity.isExport && (!identity.kind || (mayHaveVersion && !identity.version));
    };
    return scanJson(json, visit).map([&](int /*line*/) { return identity; });
}

Result<const Lab*> chooseLab(const Identity& identity, std::string_view usualKind)
{
    if (identity.isExport) {
        return fail("this is an exported result; load the document itself, or the level.json export of a splat level");
    }
    if (!identity.kind && usualKind.empty()) {
        return fail("not a Playbench document: it has no \"kind\"");
    }
    auto lab = findLab(identity.kind.value_or(std::string(usualKind)));
    if (!lab) {
        return failAt("kind", lab.error().cause);
    }
    const Row& versionRow = *(*lab)->documentType.findRow("version");
    const double newest = versionRow.type->number(versionRow.member(nullptr));
    const double version = identity.version.value_or(newest);
    if (version > newest) {
        return failAt("version",
                      fmt::format("version {} needs a newer Playbench; this one reads version {}", version, newest));
    }
    if (version != newest) {
        return failAt("version", fmt::format("there is no version {}", version));
    }
    return lab;
}

} // namespace

Status checkDocumentSize(std::uintmax_t bytes)
{
    if (bytes > maxDocumentBytes) {
        return fail(fmt::format("larger than the limit of {} MiB", maxDocumentBytes >> 20U));
    }
    return {};
}

Result<Value> readDocument(std::string_view json, std::string_view usualKind)
{
    if (const Status fits = checkDocumentSize(json.size()); !fits) {
        return fail(fits.error());
    }
    if (json.substr(0, 4).find('\0') != std::string_view::npos) {
        return fail("not UTF-8 text; if it is UTF-16, save it as UTF-8");
    }
    const auto identity = readIdentity(json);
    if (!identity) {
        return fail(identity.error());
    }
    auto lab = chooseLab(*identity, usualKind);
    if (!lab) {
        lab.error().line = lineOfPath(json, lab.error().path);
        return fail(lab.error());
    }
    // The reader meets the same limits, but only after it has read a million items.
    constexpr std::size_t slowToRead = std::size_t{32} << 20U;
    const Type& type = (*lab)->documentType;
    return (json.size() > slowToRead ? checkListLengths(type, json) : Status()).and_then([&] {
        return readJson(type, json);
    });
}

} // namespace playbench
