#include "core/base/type.h"

#include <algorithm>

namespace playbench {

Row Row::range(double low, double high) &&
{
    lowest = low;
    highest = high;
    return std::move(*this);
}

Row Row::step(double size) &&
{
    stepSize = size;
    return std::move(*this);
}

Row Row::unit(const char* name) &&
{
    unitName = name;
    return std::move(*this);
}

Row Row::group(const char* name) &&
{
    groupName = name;
    return std::move(*this);
}

Row Row::items(const char* name, std::size_t most) &&
{
    itemLabel = name;
    maxItems = most;
    return std::move(*this);
}

Row Row::parts(std::vector<const char*> labels) &&
{
    partLabels = std::move(labels);
    return std::move(*this);
}

Row Row::hidden() &&
{
    isHidden = true;
    return std::move(*this);
}

Row Row::folded() &&
{
    isFolded = true;
    return std::move(*this);
}

const Row* Type::findRow(std::string_view key) const
{
    const auto found = std::ranges::find_if(rows, [key](const Row& row) { return key == row.key; });
    return found == rows.end() ? nullptr : &*found;
}

} // namespace playbench
