#include "app/cli/verb.h"
#include "core/catalog/labs.h"

#include <fmt/format.h>

#include <ranges>

namespace playbench::cli {
namespace {

const Type& innermostOf(const Type* type)
{
    return type->item != nullptr ? innermostOf(type->item) : *type;
}

std::string rangeOf(const Type& number, const Row& row)
{
    const double lowest = std::max(number.lowest, row.lowest);
    const double highest = std::min(number.highest, row.highest);
    const bool isBounded = row.lowest > Row().lowest || row.highest < Row().highest;
    return fmt::format("{}{}{}", number.shape == Shape::Integer ? "integer" : "number",
                       isBounded ? fmt::format(" from {} to {}", lowest, highest) : "",
                       *row.unitName != '\0' ? fmt::format(" ({})", row.unitName) : "");
}

std::string valuesOf(const Type& type, const Row& row)
{
    switch (type.shape) {
    case Shape::Flag:
        return "`true`, `false`";
    case Shape::Integer:
    case Shape::Real:
        return rangeOf(type, row);
    case Shape::Text:
        return "text";
    case Shape::Choice: {
        const auto keys = type.choices | std::views::transform(&Choice::key);
        return fmt::format("`{}`", fmt::join(keys, "`, `"));
    }
    case Shape::Optional:
        return valuesOf(*type.item, row) + ", or `null`";
    case Shape::Tuple:
        return fmt::format("{} values: {}", type.size(type.defaults), valuesOf(*type.item, row));
    case Shape::Record:
        return "the keys below";
    default:
        return fmt::format("a list{}: {}",
                           row.maxItems != Row().maxItems ? fmt::format(" of up to {}", row.maxItems) : "",
                           valuesOf(*type.item, row));
    }
}

/// A row for each key, and for the keys inside it. An export has no defaults.
std::string rowsOf(const Field& record, const std::string& prefix, bool hasDefaults)
{
    std::string text;
    for (const Row& row : record.type->rows) {
        const Field field = record.member(row);
        const Type& inner = innermostOf(row.type);
        const bool isList = row.type->shape == Shape::List || row.type->shape == Shape::Stream;
        const std::string key = prefix + row.key + (isList ? "[]" : "");
        const bool showsDefault = hasDefaults && row.type->shape != Shape::Record && !isList;
        const std::string usual = showsDefault ? toJson(field) : "";
        text += fmt::format("| `{}` | {} |", key, row.isConstant ? "fixed" : valuesOf(*row.type, row));
        text +=
            hasDefaults ? fmt::format(" {} |", showsDefault ? '`' + usual.substr(0, usual.find('\n')) + '`' : "") : "";
        text += fmt::format(" {} |\n", row.help);
        if (inner.shape == Shape::Record) {
            text += rowsOf(&inner == row.type ? field : Field{&inner, &row, inner.defaults}, key + '.', hasDefaults);
        }
    }
    return text;
}

Result<ExitCode> printReference(const Arguments& /*arguments*/)
{
    std::string page = "# Reference\n\nEvery key of each lab's document and JSON export. `./dev reference` writes this "
                       "page from the parameter rows.\nFor `--set`, put an index in the place of `[]`, as in "
                       "`bombs.0.radius`.\n";
    for (const Lab* lab : allLabs()) {
        page +=
            fmt::format("\n## {} document\n\n| Key | Values | Default | Meaning |\n|---|---|---|---|\n", lab->title);
        page += rowsOf({&lab->documentType, nullptr, lab->documentType.defaults}, {}, true);
        page += fmt::format("\n## {} export\n\n| Key | Values | Meaning |\n|---|---|---|\n", lab->title);
        page += rowsOf({&lab->exportType, nullptr, lab->exportType.defaults}, {}, false);
    }
    return print(page);
}

} // namespace

Verb referenceVerb()
{
    return {"reference",
            "Print every key of the documents and the JSON exports, with its range, default and meaning, as Markdown",
            {{"Keep the tables beside a game's own notes", "reference > playbench-keys.md"}},
            {},
            printReference};
}

} // namespace playbench::cli
