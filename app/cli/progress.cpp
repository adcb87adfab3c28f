#include "app/cli/progress.h"

#include <fmt/core.h>

#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace playbench::cli {

SeedProgress::SeedProgress(std::uint64_t total)
    : m_isShown(isatty(fileno(stderr)) != 0 && isatty(fileno(stdout)) == 0), m_total(total)
{
}

void SeedProgress::show(std::uint64_t done)
{
    const std::uint64_t percent = 100 * done / m_total;
    if (m_isShown && percent != std::exchange(m_percent, percent)) {
        fmt::print(stderr, "\r{}% of {} seeds{}", percent, m_total, done == m_total ? "\n" : "");
    }
}

} // namespace playbench::cli
