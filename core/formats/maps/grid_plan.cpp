#include "core/formats/maps/plan_readers.h"
#include "core/formats/utf8.h"

#include <fmt/core.h>

#include <charconv>

namespace playbench::cqb {
namespace {

class GridLines {
public:
    explicit GridLines(std::string_view text)
        : m_text(withoutByteOrderMark(text)), m_lineEnd(text.contains('\n') ? '\n' : '\r')
    {
    }

    /// The next that is not blank, trimmed; empty at the end.
    std::string_view next()
    {
        while (!m_text.empty()) {
            const std::string_view line = m_text.substr(0, m_text.find(m_lineEnd));
            m_text.remove_prefix(std::min(line.size() + 1, m_text.size()));
            ++m_number;
            if (const std::size_t first = line.find_first_not_of(" \t\r"); first != std::string_view::npos) {
                return line.substr(first, line.find_last_not_of(" \t\r") + 1 - first);
            }
        }
        return {};
    }

    [[nodiscard]] tl::unexpected<Error> refuse(std::string cause) const
    {
        return fail(Error{.cause = std::move(cause), .line = m_number});
    }

private:
    std::string_view m_text;
    char m_lineEnd;
    int m_number = 0;
};

Result<Int2> readGridHead(GridLines& lines)
{
    Int2 size(0);
    for (std::string_view line = lines.next(); line != "map"; line = lines.next()) {
        const std::string_view key = line.substr(0, line.find_first_of(" \t"));
        if (key != "type" && key != "width" && key != "height") {
            return lines.refuse("expected the lines type, height, width and map that start a Moving AI grid");
        }
        int& side = size[key == "width" ? 0 : 1];
        const char* end = line.data() + line.size();
        if (key != "type" && (std::from_chars(line.data() + (line.find_last_of(" \t") + 1), end, side).ptr != end ||
                              side < 1 || side > largestMapSide)) {
            return lines.refuse(
                fmt::format("the {} must be a whole number from 1 to the limit of {}", key, largestMapSide));
        }
    }
    return size.x > 0 && size.y > 0 ? Result<Int2>(size)
                                    : lines.refuse("the width and the height must come before the map");
}

} // namespace

Result<Document> planFromGrid(std::string_view text, const MapSource& source, std::vector<std::string>& notes)
{
    // Ground, ground, swamp; out of bounds twice, trees; water.
    constexpr std::string_view letters = ".GS@OTW";
    constexpr std::string_view tiles = "...###f";
    GridLines lines(text);
    const Result<Int2> size = readGridHead(lines);
    if (!size) {
        return fail(size.error());
    }
    std::vector<std::string> rows;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (std::ssize(line) != size->x || std::ssize(rows) == size->y) {
            return lines.refuse(fmt::format("row {} has {} cells, but the grid is {} wide and {} high", rows.size() + 1,
                                            line.size(), size->x, size->y));
        }
        if (const std::size_t stranger = line.find_first_not_of(letters); stranger != std::string_view::npos) {
            return lines.refuse(fmt::format("column {} holds none of the letters {}", stranger + 1, letters));
        }
        for (char& letter : rows.emplace_back(line)) {
            letter = tiles[letters.find(letter)];
        }
    }
    if (std::ssize(rows) < size->y) {
        return lines.refuse(fmt::format("the file ends after {} of its {} rows", rows.size(), size->y));
    }
    notes.push_back(fmt::format("Read {} x {} tiles. A grid has no doors; paint them into the gaps of its walls.",
                                size->x, size->y));
    Document document;
    document.map = SharedList<std::string>(std::move(rows));
    document.source = source;
    document.source->origin = Int2(0);
    return document;
}

} // namespace playbench::cqb
