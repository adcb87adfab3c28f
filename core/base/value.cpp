#include "core/base/value.h"

#include "core/base/path.h"
#include "core/base/refusals.h"

#include <algorithm>

namespace playbench {
namespace {

bool sameItems(const Field& a, const Field& b)
{
    const std::size_t count = a.size();
    if (count != b.size()) {
        return false;
    }
    if (count == 0 || a.item(0).data == b.item(0).data) {
        return true;
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (a.item(i) != b.item(i)) {
            return false;
        }
    }
    return true;
}

Status below(std::string_view step, Error error)
{
    error.path = joinPath(step, error.path);
    return fail(std::move(error));
}

Status validateField(const Field& field);

Status validateItems(const Field& field)
{
    if (Status fits = checkItemCount(*field.row, field.type->shape == Shape::List ? field.size() : 0); !fits) {
        return fits;
    }
    for (std::size_t i = 0; i < field.size(); ++i) {
        if (Status valid = validateField(field.item(i)); !valid) {
            return below(field.type->shape == Shape::Optional ? "" : std::to_string(i), valid.error());
        }
    }
    return {};
}

Status validateRecord(const Field& field)
{
    for (const Row& row : field.type->rows) {
        if (Status valid = validateField(field.member(row)); !valid) {
            return below(row.key, valid.error());
        }
    }
    return field.type->validate != nullptr ? field.type->validate(field.data) : Status();
}

Status validateField(const Field& field)
{
    switch (field.type->shape) {
    case Shape::Integer:
    case Shape::Real:
        return checkNumber(*field.type, *field.row, field.number());
    case Shape::Optional:
    case Shape::Tuple:
    case Shape::List:
        return validateItems(field);
    case Shape::Record:
        return validateRecord(field);
    default:
        return {};
    }
}

} // namespace

bool Field::operator==(const Field& other) const
{
    if (type != other.type || data == other.data) {
        return type == other.type;
    }
    switch (type->shape) {
    case Shape::Text:
        return text() == other.text();
    case Shape::Optional:
    case Shape::Tuple:
    case Shape::List:
        return sameItems(*this, other);
    case Shape::Stream:
        return false;
    case Shape::Record:
        return std::ranges::all_of(type->rows, [&](const Row& of) { return member(of) == other.member(of); });
    default:
        return number() == other.number();
    }
}

bool Value::operator==(const Value& other) const
{
    return Field{m_type, nullptr, data()} == Field{other.m_type, nullptr, other.data()};
}

Status validate(const Value& value)
{
    return validateField(whole(value));
}

} // namespace playbench
