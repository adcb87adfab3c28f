#include "views/track/input_latency.h"

#include <QSettings>

#include <algorithm>

namespace playbench::track {
namespace {

constexpr const char* latencyKey = "track/inputLatency";

} // namespace

double medianOf(std::vector<double> errors)
{
    const auto middle = errors.begin() + (std::ssize(errors) / 2);
    std::ranges::nth_element(errors, middle);
    return *middle;
}

double inputLatency()
{
    const double stored = QSettings().value(latencyKey).toDouble();
    return std::abs(stored) <= mostInputLatency ? stored : 0;
}

void setInputLatency(double milliseconds)
{
    QSettings().setValue(latencyKey, std::clamp(milliseconds, -mostInputLatency, mostInputLatency));
}

} // namespace playbench::track
