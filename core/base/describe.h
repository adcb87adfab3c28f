#pragma once

#include "core/base/shared_list.h"
#include "core/base/type.h"

#include <array>
#include <optional>
#include <string>
#include <type_traits>

/// Makes a `Type` from a C++ type. A member may be a bool, a number, a std::string, a std::optional, a std::array,
/// a vector of vector.h, a std::vector, a SharedList, a Stream, or one of these:
///  - an enum numbered from 0, with `std::span<const Choice> choicesOf(TheEnum)` beside it;
///  - a struct with `static Rows rows()`, and `Status validate() const` if a rule spans several members.
namespace playbench {

/// A list that is made while it is written, so that a large export needs no copy. Stop when `put` returns false.
template <typename T> struct Stream {
    using value_type = T;
    using Put = std::function<bool(const T&)>;
    std::function<void(const Put& put)> produce;
};

template <typename T> const Type& typeOf();

template <typename Enum> [[nodiscard]] const Choice& choiceOf(Enum value)
{
    return choicesOf(value)[static_cast<std::size_t>(value)];
}

namespace detail {

template <typename T, template <typename...> typename Template> inline constexpr bool isA = false;
template <template <typename...> typename Template, typename... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <typename Pointer> struct MemberPointer;
template <typename Member, typename Class> struct MemberPointer<Member Class::*> {
    using Owner = Class;
    using Value = Member;
};

template <typename T> const T& cast(const void* data)
{
    return *static_cast<const T*>(data);
}

template <typename T> T& cast(void* data)
{
    return *static_cast<T*>(data);
}

template <typename T> void describeNumber(Type& type)
{
    type.number = [](const void* data) { return static_cast<double>(cast<T>(data)); };
    if constexpr (std::is_enum_v<T>) {
        type.shape = Shape::Choice;
        type.choices = choicesOf(T{});
        type.setNumber = [](void* data, double number) { cast<T>(data) = static_cast<T>(static_cast<int>(number)); };
    } else {
        constexpr Shape wholeOrReal = std::is_integral_v<T> ? Shape::Integer : Shape::Real;
        type.shape = std::is_same_v<T, bool> ? Shape::Flag : wholeOrReal;
        type.lowest = static_cast<double>(std::numeric_limits<T>::lowest());
        type.highest = static_cast<double>(std::numeric_limits<T>::max());
        type.setNumber = [](void* data, double number) { cast<T>(data) = static_cast<T>(number); };
    }
}

template <typename T> void describeOptional(Type& type)
{
    type.shape = Shape::Optional;
    type.size = [](const void* data) -> std::size_t { return cast<T>(data) ? 1 : 0; };
    type.at = [](const void* data, std::size_t) -> const void* { return &*cast<T>(data); };
    type.editAt = [](void* data, std::size_t) -> void* { return &*cast<T>(data); };
    type.resize = [](void* data, std::size_t size) {
        T& optional = cast<T>(data);
        optional = size == 0 ? T() : T(optional.value_or(typename T::value_type{}));
    };
}

template <typename T> void describeTuple(Type& type)
{
    using Item = typename T::value_type;
    type.shape = Shape::Tuple;
    type.size = [](const void*) { return sizeof(T) / sizeof(Item); };
    type.at = [](const void* data, std::size_t index) -> const void* { return &cast<T>(data)[0] + index; };
    type.editAt = [](void* data, std::size_t index) -> void* { return &cast<T>(data)[0] + index; };
}

template <typename T> auto& editableItems(void* data)
{
    if constexpr (isA<T, SharedList>) {
        return cast<T>(data).edit();
    } else {
        return cast<T>(data);
    }
}

template <typename T> void describeList(Type& type)
{
    type.shape = Shape::List;
    type.size = [](const void* data) { return cast<T>(data).size(); };
    type.at = [](const void* data, std::size_t index) -> const void* { return &cast<T>(data)[index]; };
    type.editAt = [](void* data, std::size_t index) -> void* { return &editableItems<T>(data)[index]; };
    type.resize = [](void* data, std::size_t size) { editableItems<T>(data).resize(size); };
    type.erase = [](void* data, std::size_t index) {
        auto& items = editableItems<T>(data);
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    };
}

template <typename T> void describeContainer(Type& type)
{
    using Item = typename T::value_type;
    type.item = &typeOf<Item>();
    if constexpr (isA<T, Stream>) {
        type.shape = Shape::Stream;
        type.forEach = [](const void* data, const Type::ItemVisitor& visit) {
            cast<T>(data).produce([&visit](const Item& item) { return visit(&item); });
        };
    } else if constexpr (isA<T, std::optional>) {
        describeOptional<T>(type);
    } else if constexpr (isA<T, std::vector> || isA<T, SharedList>) {
        describeList<T>(type);
    } else {
        describeTuple<T>(type);
    }
}

template <typename T> Type describe()
{
    static const T defaults{};
    Type type;
    type.defaults = &defaults;
    type.copy = [](const void* data) -> std::shared_ptr<void> { return std::make_shared<T>(cast<T>(data)); };
    type.assign = [](void* data, const void* source) { cast<T>(data) = cast<T>(source); };
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
        describeNumber<T>(type);
    } else if constexpr (std::is_same_v<T, std::string>) {
        type.shape = Shape::Text;
    } else if constexpr (requires { T::rows(); }) {
        type.rows = T::rows();
        if constexpr (requires { defaults.validate(); }) {
            type.validate = [](const void* data) { return cast<T>(data).validate(); };
        }
    } else {
        describeContainer<T>(type);
    }
    return type;
}

} // namespace detail

template <typename T> const Type& typeOf()
{
    static const Type type = detail::describe<T>();
    return type;
}

/// The row of a member. Name `Owner` when the member is inherited.
template <auto Member, typename Owner = typename detail::MemberPointer<decltype(Member)>::Owner>
[[nodiscard]] Row row(const char* key, const char* label, const char* help)
{
    return {.key = key,
            .label = label,
            .help = help,
            .type = &typeOf<typename detail::MemberPointer<decltype(Member)>::Value>(),
            .member = [](const void* owner) -> const void* { return &(detail::cast<Owner>(owner).*Member); }};
}

} // namespace playbench
