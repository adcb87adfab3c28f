#pragma once

#include <cstdint>

namespace playbench::cli {

/// Shown only on a terminal that the data does not go to.
class SeedProgress {
public:
    explicit SeedProgress(std::uint64_t total);

    void show(std::uint64_t done);

private:
    bool m_isShown;
    std::uint64_t m_total;
    std::uint64_t m_percent = 0;
};

} // namespace playbench::cli
