#include "core/track/editing/tempo_edits.h"

#include "core/track/editing/rhythm_edits.h"

#include <algorithm>

namespace playbench::track {

std::optional<std::size_t> rulingTempoChange(const Document& document, double beat)
{
    const auto& changes = document.tempoChanges;
    std::optional<std::size_t> ruling;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        if (changes[i].beat <= beat && (!ruling || changes[i].beat >= changes[*ruling].beat)) {
            ruling = i;
        }
    }
    return ruling;
}

void moveTempoChange(Document& document, std::size_t index, double seconds, Tick snap)
{
    // A change takes effect only after itself, so the map without it says where it would lie.
    Document without = document;
    std::vector<TempoChange>& others = without.tempoChanges.edit();
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
    const TempoMap tempo(without);
    double& beat = document.tempoChanges.edit()[index].beat;
    beat = std::max(0.0, toBeats(snapped(tempo, tempo.timeAt(toTicks(beat)) + seconds, snap)));
}

void raiseTempo(Document& document, std::optional<std::size_t> index, double bpm)
{
    double& tempo = index ? document.tempoChanges.edit()[*index].bpm : document.bpm;
    tempo = std::clamp(tempo + bpm, slowestBpm, fastestBpm);
}

} // namespace playbench::track
