#include "core/base/json_schema.h"

#include "core/base/json_writer.h"

#include <nlohmann/json.hpp>

namespace playbench {
namespace {

using Schema = nlohmann::ordered_json;

Schema schemaOf(const Type& type, const Row& row);

Schema numberSchema(const Type& type, const Row& row)
{
    const bool isWhole = type.shape == Shape::Integer;
    Schema schema{{"type", isWhole ? "integer" : "number"}};
    const auto bound = [&](const char* key, double limit) {
        if (std::abs(limit) < 0x1p53) {
            schema[key] = isWhole ? Schema(static_cast<std::int64_t>(limit)) : Schema(limit);
        }
    };
    bound("minimum", std::max(type.lowest, row.lowest));
    bound("maximum", std::min(type.highest, row.highest));
    return schema;
}

Schema listSchema(const Type& type, const Row& row)
{
    Schema schema{{"type", "array"}, {"items", schemaOf(*type.item, row)}};
    if (type.shape == Shape::Tuple) {
        schema["minItems"] = type.size(type.defaults);
        schema["maxItems"] = type.size(type.defaults);
    } else if (row.maxItems != Row().maxItems) {
        schema["maxItems"] = row.maxItems;
    }
    return schema;
}

Schema propertySchema(const Type& record, const Row& row)
{
    const std::string unit = row.unitName;
    Schema schema{{"title", row.label}, {"description", row.help + (unit.empty() ? "" : " Unit: " + unit + ".")}};
    schema.update(schemaOf(*row.type, row));
    if (row.type->shape != Shape::Record && row.type->shape != Shape::Stream) {
        const Field defaults{row.type, &row, row.member(record.defaults)};
        schema[row.isConstant ? "const" : "default"] = Schema::parse(toJson(defaults));
    }
    return schema;
}

Schema recordSchema(const Type& type)
{
    Schema schema{{"type", "object"}, {"additionalProperties", false}};
    for (const Row& row : type.rows) {
        schema["properties"][row.key] = propertySchema(type, row);
    }
    return schema;
}

Schema schemaOf(const Type& type, const Row& row)
{
    switch (type.shape) {
    case Shape::Flag:
        return {{"type", "boolean"}};
    case Shape::Integer:
    case Shape::Real:
        return numberSchema(type, row);
    case Shape::Text:
        return {{"type", "string"}};
    case Shape::Choice: {
        Schema schema;
        for (const Choice& choice : type.choices) {
            schema["enum"].push_back(choice.key);
        }
        return schema;
    }
    case Shape::Optional:
        return {{"anyOf", Schema::array({schemaOf(*type.item, row), Schema{{"type", "null"}}})}};
    case Shape::Record:
        return recordSchema(type);
    default:
        return listSchema(type, row);
    }
}

} // namespace

std::string toJsonSchema(const Type& type, std::string_view title)
{
    Schema schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", title}};
    schema.update(recordSchema(type));
    return schema.dump(2) + '\n';
}

} // namespace playbench
