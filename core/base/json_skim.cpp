#include "core/base/json_skim.h"

#include "core/base/json_events.h"
#include "core/base/path.h"
#include "core/base/refusals.h"

#include <algorithm>

namespace playbench {
namespace {

class ListCounter {
public:
    explicit ListCounter(const Type& root) : m_levels{{&root, nullptr, &root}} {}

    Status fits;

    bool take(char mark, std::string_view text)
    {
        Level& level = m_levels.back();
        if (mark == '[' || mark == '{') {
            const Type* type = level.next;
            const bool isList = mark == '[' && type != nullptr && type->shape == Shape::List;
            m_levels.push_back({type, level.row, isList ? withLists(type->item) : nullptr, isList});
        } else if (mark == ']' || mark == '}') {
            m_levels.pop_back();
        } else if (mark == ':' && level.type != nullptr && !level.isList) {
            level.row = level.type->findRow(skimmedKey(text));
            level.next = level.row != nullptr ? withLists(level.row->type) : nullptr;
        } else if (mark == ',' && level.isList && ++level.index >= level.row->maxItems) {
            fits = checkItemCount(*level.row, level.index + 1);
            return false;
        }
        return m_levels.size() > 1 && m_levels.size() <= maxJsonNesting;
    }

    /// Of the list that is open.
    [[nodiscard]] std::string path() const
    {
        std::string text;
        for (const Level& level : std::span(m_levels).subspan(1, m_levels.size() - 2)) {
            text = level.isList ? itemPath(text, level.index) : joinPath(text, level.row->key);
        }
        return text;
    }

private:
    /// The types are null where there is nothing to count.
    struct Level {
        const Type* type = nullptr;
        const Row* row = nullptr;
        const Type* next = nullptr; ///< Of the member or item that comes now.
        bool isList = false;
        std::size_t index = 0;
    };

    static const Type* withLists(const Type* type)
    {
        const Type* present = type->shape == Shape::Optional ? type->item : type;
        return holdsLists(*type) ? present : nullptr;
    }

    static bool holdsLists(const Type& type)
    {
        return type.shape == Shape::List || (type.item != nullptr && holdsLists(*type.item)) ||
               std::ranges::any_of(type.rows, [](const Row& row) { return holdsLists(*row.type); });
    }

    std::vector<Level> m_levels;
};

} // namespace

std::string_view skimmedKey(std::string_view text)
{
    text.remove_prefix(text.find('"') + 1);
    return text.substr(0, text.rfind('"'));
}

Status checkListLengths(const Type& type, std::string_view json)
{
    ListCounter counter(type);
    const char* position = json.data();
    skimJson(json, [&](char mark, std::string_view text) {
        position = text.data() + text.size();
        return counter.take(mark, text);
    });
    return counter.fits.map_error([&](const Error& error) {
        const auto line = 1 + std::count(json.data(), position, '\n');
        return Error{.cause = error.cause, .path = counter.path(), .line = static_cast<int>(line)};
    });
}

} // namespace playbench
