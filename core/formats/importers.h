#pragma once

#include "core/base/lab.h"
#include "core/base/path.h"

namespace playbench {

struct ImportRequest {
    std::string path;
    /// Long work asks now and then, and gives up when the answer is no.
    std::function<bool()> isWanted = [] { return true; };
    /// Changes that the document is going to get, for an importer whose reading depends on some.
    std::vector<Assignment> settings;
};

struct Imported {
    Value document;
    std::vector<std::string> notes; ///< Sentences on what was read, and what had to change.
};

struct Importer {
    const char* title;
    std::vector<std::string_view> suffixes; ///< In lower case, without the dot.
    const char* kind;
    /// Gets an absolute path. `importFile` validates the document, and gives it a title if it has none.
    Result<Imported> (*read)(const ImportRequest& request);
};

[[nodiscard]] std::span<const Importer> allImporters();
/// By the file's suffix; null when there is none.
[[nodiscard]] const Importer* findImporter(const std::string& path);

[[nodiscard]] Result<Imported> importFile(const ImportRequest& request);

} // namespace playbench
