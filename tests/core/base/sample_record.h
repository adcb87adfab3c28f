#pragma once

#include "core/base/describe.h"
#include "core/base/vector.h"

namespace playbench::test {

enum class Fruit : std::uint8_t { Apple, Pear };

inline std::span<const Choice> choicesOf(Fruit /*unused*/)
{
    static constexpr std::array choices{Choice{"apple", "Apple"}, Choice{"pear", "Pear"}};
    return choices;
}

struct Crate {
    Vec2 at{1, 2};
    Fruit fruit = Fruit::Apple;
    std::optional<std::uint32_t> label;

    static Rows rows()
    {
        return {row<&Crate::at>("at", "Place", "Where it is.").range(-10, 10).unit("m"),
                row<&Crate::fruit>("fruit", "Fruit", "What it holds."),
                row<&Crate::label>("label", "Label", "A number on its side.")};
    }
};

/// A struct with a member of every shape.
struct Market {
    std::string name;
    bool open = true;
    int stalls = 3;
    std::optional<double> rent = 2.5;
    SharedList<Crate> crates;

    static Rows rows()
    {
        return {row<&Market::name>("name", "Name", "Its name."), row<&Market::open>("open", "Open", "If it is open."),
                row<&Market::stalls>("stalls", "Stalls", "How many stalls.").range(0, 9),
                row<&Market::rent>("rent", "Rent", "The rent."),
                row<&Market::crates>("crates", "Crates", "The crates.").items("Crate", 3)};
    }

    [[nodiscard]] Status validate() const
    {
        if (crates.size() > static_cast<std::size_t>(stalls)) {
            return failAt("crates." + std::to_string(stalls), "no stall is left for it");
        }
        return {};
    }
};

} // namespace playbench::test
