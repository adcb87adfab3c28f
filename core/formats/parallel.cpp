#include "core/formats/parallel.h"

#include <atomic>
#include <thread>
#include <vector>

namespace playbench {

void inParallel(std::size_t count, std::size_t jobs,
                const std::function<void(std::size_t index, std::size_t job)>& work)
{
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&](std::size_t job) {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index, job);
        }
    };
    std::vector<std::thread> threads;
    for (std::size_t job = 1; job < std::min(jobs, count); ++job) {
        threads.emplace_back(takeTurns, job);
    }
    takeTurns(0);
    for (std::thread& thread : threads) {
        thread.join();
    }
}

} // namespace playbench
