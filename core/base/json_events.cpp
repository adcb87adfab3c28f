#include "core/base/json_events.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>

namespace playbench {
namespace {

using Json = nlohmann::json;
using EventKind = JsonEvent::Kind;

/// An iterator whose position can be read from outside: the parser tells its listener none.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** position;

    const char& operator*() const { return **position; }
    bool operator==(const SharedCursor& other) const { return *position == *other.position; }
    SharedCursor& operator++()
    {
        ++*position;
        return *this;
    }
};

/// Drops the library's error number, its own copy of the place, and its quote of the input, which has no bound.
std::string syntaxCause(std::string_view what)
{
    const std::size_t dash = what.find(" - ");
    what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
    constexpr std::size_t longestCause = 160;
    return fmt::format("not valid JSON: {}", what.substr(0, std::min(longestCause, what.find("; last read"))));
}

/// A short piece of the line round the character at `offset`.
std::string excerptAt(std::string_view json, std::size_t offset)
{
    constexpr std::size_t reach = 20;
    const std::size_t start = std::max(json.substr(0, offset).rfind('\n') + 1, offset - std::min(offset, reach));
    std::string_view text = json.substr(start, offset - start + reach);
    text = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    std::string excerpt(text);
    std::ranges::replace_if(excerpt, [](char c) { return c < ' ' || c > '~'; }, '?');
    return excerpt.empty() ? "" : ", near `" + excerpt + '`';
}

// NOLINTBEGIN(readability-identifier-naming): the parser chooses these names.
struct Listener {
    const std::function<bool(const JsonEvent&)>& visit;
    int depth = 0;
    std::string failure;

    bool null() const { return visit({EventKind::Null}); }
    bool boolean(bool flag) const { return visit({EventKind::Flag, flag ? 1.0 : 0.0}); }
    bool number_integer(std::int64_t number) const { return visit({EventKind::Number, static_cast<double>(number)}); }
    bool number_unsigned(std::uint64_t number) const { return visit({EventKind::Number, static_cast<double>(number)}); }
    bool number_float(double number, const std::string& /*digits*/) const { return visit({EventKind::Number, number}); }
    bool string(const std::string& text) const { return visit({EventKind::Text, 0, text}); }
    bool key(const std::string& text) const { return visit({EventKind::Key, 0, text}); }
    bool start_object(std::size_t /*size*/) { return open(EventKind::Object); }
    bool start_array(std::size_t /*size*/) { return open(EventKind::List); }
    bool end_object() { return end_array(); }
    static bool binary(const Json::binary_t& /*bytes*/) { return false; }

    bool end_array()
    {
        --depth;
        return visit({EventKind::End});
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error)
    {
        failure = syntaxCause(error.what());
        return false;
    }

    bool open(EventKind kind)
    {
        if (++depth > maxJsonNesting) {
            failure = fmt::format("nested deeper than the limit of {} levels", maxJsonNesting);
            return false;
        }
        return visit({kind});
    }
};
// NOLINTEND(readability-identifier-naming)

/// Follows the dotted path of each value in a run of events.
class PathTracker {
public:
    /// Whether the event starts a value, whose path is then `path()`.
    bool follow(const JsonEvent& event)
    {
        if (event.kind == EventKind::End) {
            m_levels.pop_back();
            return false;
        }
        if (event.kind == EventKind::Key) {
            setStep(event.text);
            return false;
        }
        if (!m_levels.empty() && m_levels.back().isList) {
            setStep(std::to_string(m_levels.back().nextIndex++));
        }
        if (event.kind == EventKind::Object || event.kind == EventKind::List) {
            m_levels.push_back({m_path.size(), event.kind == EventKind::List});
        }
        return true;
    }

    /// With a dot after every step.
    [[nodiscard]] const std::string& path() const { return m_path; }

private:
    struct Level {
        std::size_t pathLength = 0;
        bool isList = false;
        std::size_t nextIndex = 0;
    };

    void setStep(std::string_view step)
    {
        m_path.resize(m_levels.back().pathLength);
        m_path.append(step).push_back('.');
    }

    std::vector<Level> m_levels;
    std::string m_path;
};

} // namespace

Result<int> scanJson(std::string_view json, const std::function<bool(const JsonEvent&)>& visit)
{
    const char* position = json.data();
    const char* end = json.data() + json.size();
    Listener listener{visit};
    if (Json::sax_parse(SharedCursor{&position}, SharedCursor{&end}, &listener)) {
        return 0;
    }
    // The parser has read one character past a number, and that may be a line break.
    const char* last = position == json.data() ? position : position - 1;
    const int line = 1 + static_cast<int>(std::count(json.data(), last, '\n'));
    if (listener.failure.empty()) {
        return line;
    }
    return fail(
        Error{.cause = listener.failure + excerptAt(json, static_cast<std::size_t>(last - json.data())), .line = line});
}

Status checkJsonSyntax(std::string_view json)
{
    return scanJson(json, [](const JsonEvent& /*event*/) { return true; }).map([](int /*line*/) {});
}

int lineOfPath(std::string_view json, std::string_view path)
{
    while (!path.empty()) {
        PathTracker tracker;
        const std::string wanted = std::string(path) + '.';
        const auto line =
            scanJson(json, [&](const JsonEvent& event) { return !tracker.follow(event) || tracker.path() != wanted; });
        if (line.value_or(0) > 0) {
            return *line;
        }
        const std::size_t dot = path.rfind('.');
        path = path.substr(0, dot == std::string_view::npos ? 0 : dot);
    }
    return 0;
}

} // namespace playbench
