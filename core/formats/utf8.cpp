#include "core/formats/utf8.h"

#include "core/base/json_events.h"
#include "core/base/json_writer.h"

namespace playbench {

std::string validUtf8(std::string_view text)
{
    std::string valid;
    static_cast<void>(scanJson(toJsonString(text), [&](const JsonEvent& event) {
        valid = event.text;
        return true;
    }));
    return valid;
}

} // namespace playbench
