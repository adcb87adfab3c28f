#pragma once

#include "core/base/result.h"

#include <span>
#include <string_view>

namespace playbench::fuzz {

/// One way in for bytes from outside. Its name is also that of its folder in `corpus`.
struct Parser {
    std::string_view name;
    /// Reads the bytes as the product does, through files in the scratch folder, and uses what it has read.
    /// A refusal is an error; a broken promise ends the program.
    Status (*read)(std::string_view bytes, const std::string& scratch);
    /// False where `document` covers the syntax already: refused inputs would crowd out those that get further.
    bool learnsFromRefusals = true;
};

[[nodiscard]] std::span<const Parser> allParsers();

} // namespace playbench::fuzz
