#pragma once

#include "core/base/hash.h"

#include <cstdint>

namespace playbench {

/// A SplitMix64 generator with its own distributions: the standard library's differ between platforms.
/// Draw each number in a statement of its own, because compilers order function arguments differently.
class Random {
public:
    /// Different streams of one seed are unrelated.
    explicit Random(std::uint32_t seed, std::uint32_t stream = 0)
        : m_state(scramble((std::uint64_t{stream} << 32U) | seed))
    {
    }

    std::uint64_t nextWord()
    {
        m_state += 0x9e3779b97f4a7c15ULL;
        return scramble(m_state);
    }

    std::uint32_t next() { return static_cast<std::uint32_t>(nextWord() >> 32U); }

    /// In [0, 1).
    double unit() { return next() * 0x1p-32; }
    /// In [low, high).
    double between(double low, double high) { return low + ((high - low) * unit()); }
    /// In [0, count).
    int below(int count) { return static_cast<int>((next() * static_cast<std::uint64_t>(count)) >> 32U); }
    bool chance(double probability) { return unit() < probability; }

    [[nodiscard]] std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

/// The seed of one part of a document, from the document's seed and the part's id.
[[nodiscard]] inline std::uint32_t deriveSeed(std::uint32_t seed, std::uint32_t id)
{
    return static_cast<std::uint32_t>(Hasher().add(seed, id).value() >> 32U);
}

} // namespace playbench
