#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace playbench {

struct Type;

/// One value of an enum: its JSON text and what people read.
struct Choice {
    const char* key;
    const char* label;
};

/// Everything about one member of a struct. JSON, the schema, `--set` and the inspector all work from rows.
/// A range and a unit apply to every number inside the member.
struct Row {
    const char* key = "";
    const char* label = "";
    const char* help = "";
    const Type* type = nullptr;
    const void* (*member)(const void* owner) = nullptr;

    double lowest = -std::numeric_limits<double>::max();
    double highest = std::numeric_limits<double>::max();
    double stepSize = 0;
    std::size_t maxItems = std::numeric_limits<std::size_t>::max();
    const char* unitName = "";
    const char* groupName = "";
    const char* itemLabel = "";
    std::vector<const char*> partLabels;
    bool isHidden = false;
    bool isFolded = false;
    bool isConstant = false;

    [[nodiscard]] Row range(double low, double high) &&;
    /// What one arrow key adds in the inspector.
    [[nodiscard]] Row step(double size) &&;
    [[nodiscard]] Row unit(const char* name) &&;
    /// The inspector section. A nested struct is a section by itself.
    [[nodiscard]] Row group(const char* name) &&;
    /// For a list: what one item is called, and how many there may be.
    [[nodiscard]] Row items(const char* name, std::size_t most) &&;
    /// For a vector or an array: what its parts are called.
    [[nodiscard]] Row parts(std::vector<const char*> labels) &&;
    /// Edited on the stage, not in the inspector.
    [[nodiscard]] Row hidden() &&;
    /// Its inspector section starts closed.
    [[nodiscard]] Row folded() &&;
};

using Rows = std::vector<Row>;

enum class Shape : std::uint8_t { Flag, Integer, Real, Choice, Text, Optional, Tuple, List, Stream, Record };

/// A C++ type as generic code sees it. `typeOf<T>()` in describe.h makes these.
struct Type {
    using ItemVisitor = std::function<bool(const void* item)>;

    Shape shape = Shape::Record;
    const void* defaults = nullptr;
    std::shared_ptr<void> (*copy)(const void* data) = nullptr;
    void (*assign)(void* data, const void* source) = nullptr;

    // Flag, Integer, Real and Choice. Text is a std::string.
    double (*number)(const void* data) = nullptr;
    void (*setNumber)(void* data, double number) = nullptr;
    double lowest = 0;
    double highest = 0;
    std::span<const Choice> choices;

    // Optional (no item or one), Tuple and List. A Stream has only `item` and `forEach`.
    const Type* item = nullptr;
    void (*forEach)(const void* data, const ItemVisitor& visit) = nullptr;
    std::size_t (*size)(const void* data) = nullptr;
    const void* (*at)(const void* data, std::size_t index) = nullptr;
    void* (*editAt)(void* data, std::size_t index) = nullptr;
    void (*resize)(void* data, std::size_t size) = nullptr;
    void (*erase)(void* data, std::size_t index) = nullptr;

    // Record.
    Rows rows;
    Status (*validate)(const void* data) = nullptr;

    [[nodiscard]] bool isScalar() const { return shape <= Shape::Text; }
    [[nodiscard]] const Row* findRow(std::string_view key) const;
};

} // namespace playbench
