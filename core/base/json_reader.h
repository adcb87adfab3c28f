#pragma once

#include "core/base/value.h"

namespace playbench {

/// A part of a value that is still being made.
struct Slot {
    const Type* type = nullptr;
    const Row* row = nullptr;
    void* data = nullptr;

    [[nodiscard]] Slot item(std::size_t index) const { return {type->item, row, type->editAt(data, index)}; }
    [[nodiscard]] Slot member(const Row& of) const { return {of.type, &of, const_cast<void*>(of.member(data))}; }
};

/// Reads and validates a described struct. A missing key takes its default. An error has a line and a path.
[[nodiscard]] Result<Value> readJson(const Type& type, std::string_view json);

/// Replaces what is in the slot. Leaves the rules that span members to the caller.
[[nodiscard]] Status readJsonInto(const Slot& slot, std::string_view json);

} // namespace playbench
