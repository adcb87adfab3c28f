#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace playbench {

/// A one-to-one scramble in which every input bit reaches every output bit (the SplitMix64 finaliser).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

/// Hashes fields one by one, never struct bytes, so that padding and integer widths play no part.
class Hasher {
public:
    template <typename... Fields> Hasher& add(const Fields&... fields)
    {
        (addField(fields), ...);
        return *this;
    }

    /// For bulk data such as bit planes.
    Hasher& addWords(std::span<const std::uint64_t> words);

    [[nodiscard]] std::uint64_t value() const { return scramble(m_state); }

private:
    template <typename T>
        requires std::integral<T> || std::is_enum_v<T>
    void addField(T field)
    {
        m_state = scramble(m_state + increment) ^ static_cast<std::uint64_t>(field);
    }

    // Adding zero turns -0 into +0.
    void addField(double field) { addField(std::bit_cast<std::uint64_t>(field + 0.0)); }
    void addField(std::string_view field);

    static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15ULL;
    std::uint64_t m_state = 0;
};

/// Sixteen lower-case hex digits.
[[nodiscard]] std::string toHex(std::uint64_t hash);

} // namespace playbench
