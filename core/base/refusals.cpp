#include "core/base/refusals.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace playbench {
namespace {

constexpr std::size_t longestComparedWord = 64;

char lowerCase(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> costs(b.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t j = 1; j < costs.size(); ++j) {
            const std::size_t replaced = diagonal + (lowerCase(letter) == lowerCase(b[j - 1]) ? 0 : 1);
            diagonal = costs[j];
            costs[j] = std::min({replaced, costs[j] + 1, costs[j - 1] + 1});
        }
    }
    return costs.back();
}

} // namespace

Status checkNumber(const Type& type, const Row& row, double number)
{
    const double lowest = std::max(type.lowest, row.lowest);
    const double highest = std::min(type.highest, row.highest);
    if (std::isnan(number)) {
        return fail("not a number");
    }
    if (number < lowest) {
        return fail(fmt::format("{} is below the lower limit of {}", number, lowest));
    }
    if (number > highest) {
        return fail(fmt::format("{} is above the limit of {}", number, highest));
    }
    if (type.shape == Shape::Integer && number != std::floor(number)) {
        return fail(fmt::format("expected a whole number, found {}", number));
    }
    return {};
}

Status checkItemCount(const Row& row, std::size_t count)
{
    if (count > row.maxItems) {
        return fail(fmt::format("more items than the limit of {}", row.maxItems));
    }
    return {};
}

std::string expectation(const Type& type)
{
    switch (type.shape) {
    case Shape::Flag:
        return "true or false";
    case Shape::Integer:
        return "a whole number";
    case Shape::Real:
        return "a number";
    case Shape::Text:
        return "text in double quotes";
    case Shape::Choice: {
        std::string text;
        for (const Choice& choice : type.choices) {
            text += fmt::format("{}\"{}\"", text.empty() ? "one of " : ", ", choice.key);
        }
        return text;
    }
    case Shape::Optional:
        return expectation(*type.item) + " or null";
    case Shape::Tuple:
        return fmt::format("a list of {} values", type.size(type.defaults));
    case Shape::Record:
        return "an object";
    default:
        return "a list";
    }
}

std::string unknownKey(const Type& record, std::string_view key)
{
    std::vector<std::string_view> keys;
    keys.reserve(record.rows.size());
    for (const Row& row : record.rows) {
        keys.emplace_back(row.key);
    }
    return fmt::format("unknown key; did you mean \"{}\"?", nearestWord(key, keys));
}

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates)
{
    const auto distance = [word = word.substr(0, longestComparedWord)](std::string_view candidate) {
        return editDistance(word, candidate);
    };
    return candidates.empty() ? std::string_view() : *std::ranges::min_element(candidates, {}, distance);
}

} // namespace playbench
