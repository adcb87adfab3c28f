#pragma once

#include <cstdint>

namespace playbench::splat {

/// Bounds work that can grow much faster than its input. It counts steps, not time, so all machines stop alike.
class Budget {
public:
    explicit Budget(std::int64_t steps) : m_left(steps) {}

    void grant(std::size_t steps) { m_left += static_cast<std::int64_t>(steps); }
    void spend(std::size_t steps) { m_left -= static_cast<std::int64_t>(steps); }
    [[nodiscard]] bool isSpent() const { return m_left < 0; }

private:
    std::int64_t m_left;
};

} // namespace playbench::splat
