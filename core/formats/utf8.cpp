#include "core/formats/utf8.h"

#include "core/base/json_events.h"
#include "core/base/json_writer.h"

#include <algorithm>
#include <cctype>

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

std::string_view withoutByteOrderMark(std::string_view text)
{
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string onOneLine(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return text;
}

std::string lowerCase(std::string text)
{
    std::ranges::transform(text, text.begin(),
                           [](unsigned char letter) { return letter < 0x80 ? std::tolower(letter) : letter; });
    return text;
}

} // namespace playbench
