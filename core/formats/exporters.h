#pragma once

#include "core/base/json_writer.h"
#include "core/base/lab.h"

namespace playbench {

struct Exporter {
    const char* kind; ///< Null when it serves every lab.
    Status (*write)(const Run& finished, const Sink& sink);
    const char* format; ///< The file suffix.
    const char* title;
    const char* alias = nullptr; ///< Another spelling of the suffix.
};

[[nodiscard]] std::vector<Exporter> exportersOf(const Lab& lab);
[[nodiscard]] Result<Exporter> findExporter(const Lab& lab, std::string_view format);

/// The one with the longest format that the name ends in, so `a.level.json` is a level and `a.json` is not.
[[nodiscard]] std::optional<Exporter> exporterForPath(const Lab& lab, const std::string& path);

/// Refuses to put an export in the place of a document, or of a file that its own document uses.
[[nodiscard]] Status checkExportPath(const std::string& path, const Value& document, const std::string& documentPath);

} // namespace playbench
