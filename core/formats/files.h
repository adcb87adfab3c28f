#pragma once

#include "core/base/json_writer.h"

#include <filesystem>

/// Paths are UTF-8 text, as documents and messages hold them.
namespace playbench {

[[nodiscard]] std::filesystem::path toPath(std::string_view utf8);
/// With forward slashes.
[[nodiscard]] std::string fromPath(const std::filesystem::path& path);
/// `mid` for `Song.MID`.
[[nodiscard]] std::string lowerSuffixOf(const std::string& path);

/// Not a folder, a device or a pipe. What one file names as another must be plain, or reading it might never end.
[[nodiscard]] bool isPlainFile(const std::string& path);

/// Refuses a file past the size limit without reading it.
[[nodiscard]] Result<std::string> readFile(const std::string& path);

/// Gives its bytes to a sink. An error abandons the write.
using Producer = std::function<Status(const Sink&)>;

/// Writes beside the file and swaps at the end, so on any failure the old file is whole.
/// What a killed writer left in that folder over an hour ago is removed.
/// A link is followed and permissions are kept. A device or a pipe is written directly.
[[nodiscard]] Status writeFile(const std::string& path, const Producer& produce);

[[nodiscard]] Status writeStream(std::FILE* stream, const Producer& produce);

} // namespace playbench
