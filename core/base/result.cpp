#include "core/base/result.h"

namespace playbench {

std::string Error::message() const
{
    std::string text = file;
    if (line > 0) {
        text += (file.empty() ? "line " : ":") + std::to_string(line);
    }
    for (const std::string* part : {&path, &cause}) {
        if (!part->empty()) {
            text += (text.empty() ? "" : ": ") + *part;
        }
    }
    return text;
}

tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

tl::unexpected<Error> fail(std::string cause)
{
    return fail(Error{.cause = std::move(cause)});
}

tl::unexpected<Error> failAt(std::string path, std::string cause)
{
    return fail(Error{.cause = std::move(cause), .path = std::move(path)});
}

} // namespace playbench
