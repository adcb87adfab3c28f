#pragma once

#include "core/formats/track/sound_bank.h"
#include "core/track/track_document.h"

namespace playbench::track {

struct Strike {
    Instrument instrument = Instrument::Tap;
    int key = 0;
    float gain = 1;
    float pan = 0; ///< From -1 on the left to 1 on the right.
};

/// Music for a track that has no song. The seed picks the key, the chords, the groove and a motif, and the
/// arrangement changes with each phrase. Any moment can be asked for by itself.
class Backing {
public:
    /// The distance from one step to the next.
    static constexpr Tick stepTicks = ticksPerBeat / 2;

    explicit Backing(const Document& document);

    /// What starts on a step, counted from beat 0. A fast tempo gets fewer notes.
    [[nodiscard]] std::vector<Strike> strikesAt(Tick step, double bpm) const;
    /// The chord that ends a track.
    [[nodiscard]] std::vector<Strike> ending() const;

private:
    /// Where a step lies in the music.
    struct Place {
        int step = 0;  ///< In its bar.
        int bar = 0;   ///< In its phrase.
        int chord = 0; ///< The degree of the scale that the bar's chord stands on.
        bool isOpening = false;
        bool isBridge = false;
        std::uint32_t motif = 0;
    };

    [[nodiscard]] Place placeOf(Tick step) const;
    [[nodiscard]] int keyOf(int degree, int lowest) const;
    void addDrums(const Place& place, bool isFast, std::vector<Strike>& strikes) const;
    void addPad(int chord, std::vector<Strike>& strikes) const;
    void addBell(const Place& place, float gain, float pan, std::vector<Strike>& strikes) const;

    std::uint32_t m_seed;
    int m_stepsPerBar;
    int m_phraseBars;
    std::string m_form;
    int m_tonic = 0;
    std::size_t m_progression = 0;
    std::size_t m_groove = 0;
};

} // namespace playbench::track
