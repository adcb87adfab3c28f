#include "core/base/path.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/base/refusals.h"

#include <fmt/core.h>

#include <charconv>

namespace playbench {
namespace {

std::string_view takeStep(std::string_view& path)
{
    const std::string_view step = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(path.size(), step.size() + 1));
    return step;
}

std::optional<std::size_t> parseIndex(std::string_view step)
{
    std::size_t index = 0;
    const char* end = step.data() + step.size();
    const auto parsed = std::from_chars(step.data(), end, index);
    return parsed.ec == std::errc() && parsed.ptr == end ? std::optional(index) : std::nullopt;
}

Result<Slot> enterItem(const Slot& list, std::string_view step)
{
    const Type& type = *list.type;
    const std::size_t count = type.size(list.data);
    const auto index = parseIndex(step);
    if (!index || *index > count || (*index == count && type.shape == Shape::Tuple)) {
        return fail(fmt::format("no item \"{}\": the list has {}, numbered from 0", step, count));
    }
    if (*index == count) {
        type.resize(list.data, count + 1);
    }
    return list.item(*index);
}

Result<Slot> enter(Slot slot, std::string_view step)
{
    if (slot.type->shape == Shape::Optional) {
        slot.type->resize(slot.data, 1);
        slot = slot.item(0);
    }
    if (slot.type->isScalar()) {
        return fail(fmt::format("\"{}\" has no parts", slot.row->key));
    }
    if (slot.type->shape != Shape::Record) {
        return enterItem(slot, step);
    }
    const Row* row = slot.type->findRow(step);
    if (row == nullptr) {
        return fail(unknownKey(*slot.type, step));
    }
    if (row->isConstant) {
        return fail("cannot be changed");
    }
    return slot.member(*row);
}

Result<Slot> findSlot(const Slot& root, std::string_view path)
{
    Result<Slot> slot = root;
    do {
        slot = enter(*slot, takeStep(path));
    } while (slot && !path.empty());
    return slot;
}

bool isBareWord(const Type& type, std::string_view json)
{
    if (type.shape == Shape::Optional) {
        return json != "null" && isBareWord(*type.item, json);
    }
    return (type.shape == Shape::Text || type.shape == Shape::Choice) && !json.starts_with('"');
}

Status assign(const Slot& root, const Assignment& assignment)
{
    const auto slot = findSlot(root, assignment.path);
    if (!slot) {
        return failAt(assignment.path, slot.error().cause);
    }
    const Status read =
        readJsonInto(*slot, isBareWord(*slot->type, assignment.json) ? toJsonString(assignment.json) : assignment.json);
    if (!read) {
        return failAt(joinPath(assignment.path, read.error().path), read.error().cause);
    }
    return {};
}

template <typename Change> Result<Value> changedCopy(const Value& value, const Change& change)
{
    const std::shared_ptr<void> data = value.type().copy(value.data());
    Value copy(value.type(), data);
    return change(Slot{&value.type(), nullptr, data.get()}).and_then([&] { return validate(copy); }).map([&] {
        return copy;
    });
}

} // namespace

std::string joinPath(std::string_view parent, std::string_view child)
{
    return fmt::format("{}{}{}", parent, parent.empty() || child.empty() ? "" : ".", child);
}

std::string itemPath(std::string_view list, std::size_t index)
{
    return joinPath(list, std::to_string(index));
}

std::optional<std::size_t> itemIndex(std::string_view list, std::string_view path)
{
    if (!path.starts_with(list) || !path.substr(list.size()).starts_with('.')) {
        return std::nullopt;
    }
    path.remove_prefix(list.size() + 1);
    return parseIndex(takeStep(path));
}

std::optional<Field> findField(const Value& value, std::string_view path)
{
    Field field = whole(value);
    while (!path.empty()) {
        const std::string_view step = takeStep(path);
        if (field.type->shape == Shape::Optional && field.size() == 1) {
            field = field.item(0);
        }
        const auto index = parseIndex(step);
        if (const Row* row = field.type->findRow(step)) {
            field = field.member(*row);
        } else if (index && field.type->size != nullptr && *index < field.size()) {
            field = field.item(*index);
        } else {
            return std::nullopt;
        }
    }
    return field;
}

Result<Value> withAssignments(const Value& value, std::span<const Assignment> assignments)
{
    return changedCopy(value, [&](const Slot& root) -> Status {
        for (const Assignment& assignment : assignments) {
            if (Status assigned = assign(root, assignment); !assigned) {
                return assigned;
            }
        }
        return {};
    });
}

Result<Value> withoutItem(const Value& value, std::string_view list, std::size_t index)
{
    return changedCopy(value, [&](const Slot& root) -> Status {
        const auto slot = findSlot(root, list);
        if (!slot || slot->type->shape != Shape::List || index >= slot->type->size(slot->data)) {
            return failAt(itemPath(list, index), "no such item");
        }
        slot->type->erase(slot->data, index);
        return {};
    });
}

} // namespace playbench
