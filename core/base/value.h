#pragma once

#include "core/base/describe.h"

#include <cassert>

namespace playbench {

/// An immutable instance of a described struct: a document, a run's metrics or an export. Copies are shared.
class Value {
public:
    Value() = default;
    Value(const Type& type, std::shared_ptr<const void> data) : m_type(&type), m_data(std::move(data)) {}

    template <typename T> [[nodiscard]] static Value of(T data)
    {
        return {typeOf<T>(), std::make_shared<const T>(std::move(data))};
    }

    template <typename T> [[nodiscard]] const T& as() const
    {
        assert(m_type == &typeOf<T>());
        return *static_cast<const T*>(m_data.get());
    }

    [[nodiscard]] const Type& type() const { return *m_type; }
    [[nodiscard]] const void* data() const { return m_data.get(); }

    /// Compares contents. Lists that are shared cost nothing.
    [[nodiscard]] bool operator==(const Value& other) const;

private:
    const Type* m_type = nullptr;
    std::shared_ptr<const void> m_data;
};

/// A part of a value, valid for as long as that value.
struct Field {
    const Type* type = nullptr;
    const Row* row = nullptr; ///< The nearest row on the way to it; null for the whole value.
    const void* data = nullptr;

    [[nodiscard]] double number() const { return type->number(data); }
    [[nodiscard]] const std::string& text() const { return *static_cast<const std::string*>(data); }
    [[nodiscard]] std::size_t size() const { return type->size(data); }
    [[nodiscard]] Field item(std::size_t index) const { return {type->item, row, type->at(data, index)}; }
    [[nodiscard]] Field member(const Row& of) const { return {of.type, &of, of.member(data)}; }

    [[nodiscard]] bool operator==(const Field& other) const;
};

[[nodiscard]] inline Field whole(const Value& value)
{
    return {&value.type(), nullptr, value.data()};
}

/// Applies every range, list limit and `validate()` in the value.
[[nodiscard]] Status validate(const Value& value);

} // namespace playbench
