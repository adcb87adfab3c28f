#pragma once

#include <tl/expected.hpp>

#include <string>

namespace playbench {

/// An expected failure. Each layer fills in the parts of the place that it knows.
struct Error {
    std::string cause;
    std::string path; ///< Dotted path in the document, such as `bombs.0.radius`.
    std::string file;
    int line = 0; ///< From 1; 0 when unknown.

    /// `file:line: path: cause`, without the parts that are unknown.
    [[nodiscard]] std::string message() const;
};

template <typename T> using Result = tl::expected<T, Error>;
using Status = Result<void>;

[[nodiscard]] tl::unexpected<Error> fail(Error error);
[[nodiscard]] tl::unexpected<Error> fail(std::string cause);
[[nodiscard]] tl::unexpected<Error> failAt(std::string path, std::string cause);

/// Names the file in an error that names none yet.
template <typename T> [[nodiscard]] Result<T> inFile(const std::string& file, Result<T> result)
{
    if (!result && result.error().file.empty()) {
        result.error().file = file;
    }
    return result;
}

} // namespace playbench
