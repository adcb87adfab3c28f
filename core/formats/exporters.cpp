#include "core/formats/exporters.h"

#include "core/formats/document_file.h"
#include "core/formats/exporter_list.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"
#include "core/formats/utf8.h"

#include <fmt/core.h>

namespace playbench {
namespace {

Status writeJsonExport(const Run& finished, const Sink& sink)
{
    const Value exported = finished.exported();
    writeJson(whole(exported), JsonStyle::Document, sink);
    return {};
}

#define PLAYBENCH_EXPORTER(lab, function, ...) Exporter{#lab, lab::function, __VA_ARGS__},
constexpr std::array allExporters{Exporter{nullptr, writeJsonExport, "json", "The result as JSON"},
                                  PLAYBENCH_EXPORTERS(PLAYBENCH_EXPORTER)};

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
    const std::string stem = lowerCase(fromPath(toPath(path).stem()));
    for (const std::string& format : {stem.substr(stem.rfind('.') + 1) + '.' + last, last}) {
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
    if (!kindBySuffix(path).empty() && loadDocument(path)) {
        return fail(Error{.cause = "this is a document; export to another file", .file = path});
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
