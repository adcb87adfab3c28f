#pragma once

#include "core/base/type.h"

/// A look at the outline of a large JSON text, several times quicker than reading it. It checks no syntax.
namespace playbench {

/// Gives `visit` each bracket, colon and comma outside quotes, and the text since the one before, until it returns
/// false.
template <typename Visit> void skimJson(std::string_view json, const Visit& visit)
{
    for (std::size_t at = 0, start = 0; at < json.size(); ++at) {
        const char mark = json[at];
        if (mark == '"') {
            for (++at; at < json.size() && json[at] != '"'; ++at) {
                at += json[at] == '\\' ? 1 : 0;
            }
        } else if (mark == ',' || mark == ':' || mark == '[' || mark == ']' || mark == '{' || mark == '}') {
            if (!visit(mark, std::string_view(json.data() + start, at - start))) {
                return;
            }
            start = at + 1;
        }
    }
}

/// The key in the text before a colon.
[[nodiscard]] std::string_view skimmedKey(std::string_view text);

/// Refuses a list that is longer than its row allows, without reading its items.
[[nodiscard]] Status checkListLengths(const Type& type, std::string_view json);

} // namespace playbench
