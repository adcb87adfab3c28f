#pragma once

#include <kiss_fftr.h>

#include <cstdlib>
#include <memory>
#include <span>
#include <vector>

namespace playbench::track {

/// The spectrum of a real signal of one even size.
class RealFft {
public:
    explicit RealFft(std::size_t size)
        : m_plan(kiss_fftr_alloc(static_cast<int>(size), 0, nullptr, nullptr), std::free), m_bins((size / 2) + 1)
    {
    }

    /// From 0 to half the sample rate, both included. Valid until the next call.
    std::span<const kiss_fft_cpx> operator()(std::span<const float> signal)
    {
        kiss_fftr(m_plan.get(), signal.data(), m_bins.data());
        return m_bins;
    }

private:
    std::unique_ptr<kiss_fftr_state, void (*)(void*)> m_plan;
    std::vector<kiss_fft_cpx> m_bins;
};

[[nodiscard]] inline float powerOf(kiss_fft_cpx bin)
{
    return (bin.r * bin.r) + (bin.i * bin.i);
}

} // namespace playbench::track
