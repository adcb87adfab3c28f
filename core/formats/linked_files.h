#pragma once

#include "core/base/finding.h"
#include "core/base/value.h"

/// A text row with the key `file` names another file, such as a song or a model. On disk that path is relative to the
/// document, so that a folder can move as a whole. In memory it is absolute, so that Save As cannot break it.
namespace playbench {

struct LinkedFile {
    std::string place; ///< Such as `song.file`.
    std::string path;
};

[[nodiscard]] bool isLink(const Row& row);
[[nodiscard]] std::vector<LinkedFile> linkedFilesOf(const Value& document);
[[nodiscard]] std::vector<LinkedFile> missingFilesOf(const Value& document);
/// Links to `to` in place of `from`, and to any other missing file that has moved the same way.
[[nodiscard]] Value withMovedFile(const Value& document, const std::string& from, const std::string& to);

[[nodiscard]] std::string absolutePath(const std::string& path);
[[nodiscard]] Value withAbsoluteLinks(const Value& document, const std::string& documentPath);
[[nodiscard]] Value withRelativeLinks(const Value& document, const std::string& documentPath);

/// A run's own findings, after one for each linked file that is not there.
[[nodiscard]] std::vector<Finding> withMissingFiles(const Value& document, std::vector<Finding> findings);

} // namespace playbench
