// libFuzzer's entry points. PLAYBENCH_PARSER names the parser, and PLAYBENCH_SCRATCH a folder for its files.
#include "tests/fuzz/parsers.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <random>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

namespace playbench::fuzz {
namespace {

const Parser& chosenParser()
{
    const char* name = std::getenv("PLAYBENCH_PARSER");
    const auto found = std::ranges::find(allParsers(), name != nullptr ? name : "", &Parser::name);
    if (found == allParsers().end() || std::getenv("PLAYBENCH_SCRATCH") == nullptr) {
        std::cerr << "Start this with ./dev fuzz NAME, where NAME is a folder of tests/fuzz/corpus.\n";
        std::exit(2);
    }
    return *found;
}

void changeNumber(std::string& text, std::minstd_rand& random)
{
    static constexpr std::array edges{"0",     "1",      "-1",     "2",    "3",          "0.5",        "0.001",
                                      "1e-9",  "1e-320", "0.999",  "31",   "360",        "1000",       "1024",
                                      "10000", "-10000", "1e6",    "-1e6", "2147483647", "4294967295", "-2147483648",
                                      "1e18",  "1e308",  "-1e308", "3600", "1e9"};
    constexpr std::string_view partsOfANumber = "0123456789.-";
    const std::size_t digit = text.find_first_of("0123456789", random() % text.size());
    if (digit != std::string::npos) {
        const std::size_t start = text.find_last_not_of(partsOfANumber, digit) + 1;
        text.replace(start, text.find_first_not_of("0123456789.-e", digit) - start,
                     random() % 2 == 0 ? edges[random() % edges.size()] : std::to_string(random() % 12));
    }
}

void repeatOrDropLine(std::string& text, std::minstd_rand& random)
{
    const std::size_t start = text.rfind('\n', random() % text.size()) + 1;
    const std::string line = text.substr(start, text.find('\n', start) + 1 - start);
    text.replace(start, line.size(), random() % 2 == 0 ? line + line : "");
}

} // namespace
} // namespace playbench::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const playbench::fuzz::Parser& parser = playbench::fuzz::chosenParser();
    const auto read = parser.read({reinterpret_cast<const char*>(data), size}, std::getenv("PLAYBENCH_SCRATCH"));
    return read || parser.learnsFromRefusals ? 0 : -1;
}

/// Changed bytes seldom leave a text whole, so half of the changes keep its syntax and get further in.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed)
{
    std::minstd_rand random(seed);
    std::string text(data, data + size);
    if (text.empty() || text.contains('\0') || random() % 2 == 0) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    (random() % 4 == 0 ? playbench::fuzz::repeatOrDropLine : playbench::fuzz::changeNumber)(text, random);
    return text.copy(reinterpret_cast<char*>(data), capacity);
}
// NOLINTEND(readability-identifier-naming)
