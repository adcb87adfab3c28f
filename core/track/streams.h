#pragma once

#include "core/base/random.h"

namespace playbench::track {

/// Separate random streams, so that a change of layout changes no timing and a change of specials no ring.
enum RandomStream : std::uint32_t { RingStream, KindStream, SweepStream, BackingStream };

/// The words of a `Random`, by their number. A star's id is that number, so what it draws depends on no other star.
class NumberedWords {
public:
    NumberedWords(std::uint32_t seed, RandomStream stream) : m_start(Random(seed, stream).state()) {}

    [[nodiscard]] std::uint64_t word(std::int64_t number) const
    {
        return scramble(m_start + (static_cast<std::uint64_t>(number + 1) * 0x9e3779b97f4a7c15ULL));
    }

    /// In [0, 1).
    [[nodiscard]] double unit(std::int64_t number) const
    {
        return static_cast<std::uint32_t>(word(number) >> 32U) * 0x1p-32;
    }

private:
    std::uint64_t m_start;
};

} // namespace playbench::track
