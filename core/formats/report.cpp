#include "core/formats/report.h"

#include "core/base/hash.h"
#include "core/base/json_events.h"
#include "core/base/json_reader.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "core/formats/debugger/situation.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"

#include <fmt/core.h>

#include <map>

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

/// Writes the value of each top-level key out as JSON of its own, as their types differ from lab to lab.
class KeySplitter {
public:
    std::map<std::string, std::string> values;

    void take(const JsonEvent& event)
    {
        using Kind = JsonEvent::Kind;
        if (event.kind == Kind::End) {
            m_value->push_back(m_closers.size() > 1 ? m_closers.back() : ' ');
            m_closers.pop_back();
            return;
        }
        if (event.kind == Kind::Key && m_closers.size() == 1) {
            m_value = &(values[std::string(event.text)] = {});
            return;
        }
        *m_value +=
            m_value->empty() || std::string_view("[{:").find(m_value->back()) != std::string_view::npos ? "" : ",";
        if (event.kind == Kind::Object || event.kind == Kind::List) {
            *m_value += event.kind == Kind::Object ? '{' : '[';
            m_closers += event.kind == Kind::Object ? '}' : ']';
        } else if (event.kind == Kind::Key || event.kind == Kind::Text) {
            *m_value += toJsonString(event.text) + (event.kind == Kind::Key ? ":" : "");
        } else if (event.kind == Kind::Flag) {
            *m_value += event.number != 0 ? "true" : "false";
        } else {
            *m_value += event.kind == Kind::Null ? "null" : fmt::format("{}", event.number);
        }
    }

private:
    std::string m_outside;
    std::string* m_value = &m_outside;
    std::string m_closers;
};

/// As the value of a top-level key.
std::string nestedJson(const Value& value)
{
    std::string nested;
    for (const char letter : toJson(value)) {
        nested += letter == '\n' ? std::string_view("\n  ") : std::string_view(&letter, 1);
    }
    return nested.erase(nested.rfind('}') + 1);
}

Result<MomentReport> readReport(std::string_view json)
{
    KeySplitter splitter;
    const auto scanned = scanJson(json, [&](const JsonEvent& event) {
        splitter.take(event);
        return true;
    });
    if (!scanned) {
        return fail(scanned.error());
    }
    std::string head;
    for (const Row& row : typeOf<ReportHead>().rows) {
        if (splitter.values.contains(row.key)) {
            head += fmt::format("{}\"{}\": {}", head.empty() ? "" : ", ", row.key, splitter.values[row.key]);
        }
    }
    if (!splitter.values.contains("hash") || !splitter.values.contains("document")) {
        return fail("this is no report: it lacks a hash or a document");
    }
    return readJson(typeOf<ReportHead>(), '{' + head + '}')
        .and_then([&](const Value& value) {
            const auto& read = value.as<ReportHead>();
            return readDocument(splitter.values["document"])
                .map([&](const Value& document) {
                    return MomentReport{document, read.simulationVersion, read.time, read.hash, read.note};
                })
                .map_error([](const Error& error) {
                    return Error{error.cause, error.path.empty() ? "document" : "document." + error.path};
                });
        })
        .map_error([&](Error error) {
            error.line = lineOfPath(json, error.path);
            return error;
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
