#include "core/formats/report.h"

#include "core/base/hash.h"
#include "core/base/json_events.h"
#include "core/base/json_reader.h"
#include "core/base/json_skim.h"
#include "core/base/path.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "core/formats/debugger/situation.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace playbench {
namespace {

struct ReportHead {
    std::string report;
    int simulationVersion = 0;
    double time = 0;
    std::string hash;
    std::string note;
    std::string screenshot;

    static Rows rows()
    {
        using H = ReportHead;
        return {
            row<&H::report>("report", "Report", "The lab that made this report."),
            row<&H::simulationVersion>("simulationVersion", "Simulation version", "Equal versions give equal results."),
            row<&H::time>("time", "Time", "The playhead's.").unit("s"),
            row<&H::hash>("hash", "Hash", "Of the run at that time."),
            row<&H::note>("note", "Note", "What the reporter saw."),
            row<&H::screenshot>("screenshot", "Screenshot", "The name of a picture beside the report.")};
    }
};

/// The text of each top-level key's value, as their types differ from lab to lab.
std::map<std::string_view, std::string_view> topLevelValuesOf(std::string_view json)
{
    constexpr std::size_t mostKeys = 100;
    std::map<std::string_view, std::string_view> values;
    std::string_view key;
    const char* start = json.data();
    std::ptrdiff_t depth = 0;
    skimJson(json, [&](char mark, std::string_view text) {
        const char* position = text.data() + text.size();
        if (depth == 1 && mark == ':') {
            key = skimmedKey(text);
            start = position + 1;
        } else if (depth == 1 && (mark == ',' || mark == '}')) {
            values[std::exchange(key, {})] = {start, position};
        }
        depth += (mark == '{' || mark == '[' ? 1 : 0) - (mark == '}' || mark == ']' ? 1 : 0);
        return values.size() < mostKeys;
    });
    return values;
}

/// As the value of a top-level key.
std::string nestedJson(const Value& value)
{
    std::string nested;
    for (const char letter : toJson(value)) {
        nested += letter == '\n' ? std::string_view("\n  ") : std::string_view(&letter, 1);
    }
    return nested.erase(nested.rfind('}') + 1);
}

/// Of all but the document, which may be large and is checked as it is read.
Status checkReportSyntax(std::string_view json, std::string_view document)
{
    const auto start = static_cast<std::size_t>(document.data() - json.data());
    const bool isWhole = !document.empty() && checkJsonSyntax(fmt::format("{}null{}", json.substr(0, start),
                                                                          json.substr(start + document.size())));
    // Only the whole text gives the right line.
    return isWhole ? Status() : checkJsonSyntax(json);
}

Result<MomentReport> readReport(std::string_view json)
{
    auto values = topLevelValuesOf(json);
    const std::string_view text = values.contains("document") ? values["document"] : json.substr(0, 0);
    if (const Status valid = checkReportSyntax(json, text); !valid) {
        return fail(valid.error());
    }
    if (!values.contains("hash") || text.empty()) {
        return fail("this is no report: it lacks a hash or a document");
    }
    std::string headText;
    for (const Row& row : typeOf<ReportHead>().rows) {
        if (values.contains(row.key)) {
            headText += fmt::format("{}\"{}\": {}", headText.empty() ? "" : ", ", row.key, values[row.key]);
        }
    }
    auto head = readJson(typeOf<ReportHead>(), '{' + headText + '}');
    if (!head) {
        head.error().line = lineOfPath(json, head.error().path);
        return fail(head.error());
    }
    const auto& read = head->as<ReportHead>();
    return readDocument(text)
        .map([&](const Value& document) {
            return MomentReport{document, read.simulationVersion, read.time, read.hash, read.note};
        })
        .map_error([&](const Error& error) {
            const auto linesBefore = static_cast<int>(std::count(json.data(), text.data(), '\n'));
            return Error{.cause = error.cause,
                         .path = joinPath("document", error.path),
                         .line = linesBefore + std::max(1, error.line)};
        });
}

Status writeBytes(const std::string& path, std::string_view bytes)
{
    return writeFile(path, [&](const Sink& sink) {
        sink(bytes);
        return Status();
    });
}

} // namespace

bool isReportPath(const std::string& path)
{
    return lowerSuffixOf(path) == "json" && lowerSuffixOf(fromPath(toPath(path).stem())) == "report";
}

Status saveReport(const std::string& path, const Value& document, const Run& moment, double time,
                  const std::string& note, std::string_view picture)
{
    const Lab& lab = labOf(document);
    const std::filesystem::path picturePath = toPath(path).replace_extension(".png");
    std::string json = toJson(Value::of(ReportHead{lab.kind, lab.simulationVersion, time, toHex(moment.hash()), note,
                                                   fromPath(picturePath.filename())}));
    json.erase(json.rfind("\n}"));
    json += ",\n  \"metrics\": " + toJson(moment.metrics(), JsonStyle::OneLine);
    if (std::string_view(lab.kind) == "cqb") {
        json += ",\n  \"situation\": " + nestedJson(cqb::situationOf(moment));
    }
    json += ",\n  \"document\": " + nestedJson(withRelativeLinks(document, path)) + "\n}\n";
    return inFile(path, checkDocumentSize(json.size()))
        .and_then([&] { return writeBytes(fromPath(picturePath), picture); })
        .and_then([&] { return writeBytes(path, json); });
}

Result<MomentReport> loadReport(const std::string& path)
{
    return inFile(path, readFile(path).and_then(readReport)).map([&](MomentReport report) {
        report.document = withAbsoluteLinks(report.document, path);
        return report;
    });
}

std::string mismatchOf(const MomentReport& report, const Run& moment)
{
    const int version = labOf(report.document).simulationVersion;
    if (report.simulationVersion != version) {
        return fmt::format("The report was made with simulation version {}, but this is version {}; the run {}.",
                           report.simulationVersion, version,
                           report.hash == toHex(moment.hash()) ? "is the same" : "differs");
    }
    return report.hash == toHex(moment.hash()) ? ""
                                               : fmt::format("The replay's hash is {}, but the report's is {}. Has its "
                                                             "document, or a file that it uses, been changed?",
                                                             toHex(moment.hash()), report.hash);
}

} // namespace playbench
