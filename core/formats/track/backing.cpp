#include "core/formats/track/backing.h"

#include "core/track/streams.h"

namespace playbench::track {
namespace {

constexpr std::array minorScale{0, 2, 3, 5, 7, 8, 10};
/// Four chords as degrees of that scale. None stands on the second, whose chord is diminished.
constexpr std::array<std::array<int, 4>, 6> progressions{
    {{0, 5, 2, 6}, {0, 6, 5, 6}, {0, 3, 5, 4}, {5, 6, 0, 0}, {0, 2, 6, 3}, {5, 2, 6, 0}}};

/// A character for each half beat of a bar, repeated to fill it.
struct Groove {
    std::string_view kick;
    std::string_view bass;
};
constexpr std::array grooves{Groove{"x.x.x.x.", "x..x..x."}, Groove{"x...x...", "x.xxx.x."},
                             Groove{"x...xx..", "x..xx..x"}};

int wrapped(Tick number, Tick size)
{
    return static_cast<int>(number - (floorDivide(number, size) * size));
}

} // namespace

Backing::Backing(const Document& document)
    : m_seed(document.playedSeed()),
      m_stepsPerBar(2 * document.beatsPerBar),
      m_phraseBars(document.phraseBars),
      m_form(document.phraseForm)
{
    Random random(m_seed, BackingStream);
    m_tonic = random.below(12);
    m_progression = static_cast<std::size_t>(random.below(progressions.size()));
    m_groove = static_cast<std::size_t>(random.below(grooves.size()));
}

Backing::Place Backing::placeOf(Tick step) const
{
    const Tick bar = floorDivide(step, m_stepsPerBar);
    const auto letter =
        static_cast<std::uint32_t>(m_form[wrapped(floorDivide(bar, m_phraseBars), std::ssize(m_form))] - 'A');
    const int barInPhrase = wrapped(bar, m_phraseBars);
    return {.step = wrapped(step, m_stepsPerBar),
            .bar = barInPhrase,
            .chord = progressions[(m_progression + letter) % progressions.size()][barInPhrase % 4],
            .isOpening = bar < 2,
            .isBridge = letter % 2 == 1,
            .motif = deriveSeed(m_seed, letter)};
}

/// In the octave from `lowest` up, which keeps the voices close as the chords change.
int Backing::keyOf(int degree, int lowest) const
{
    return lowest + wrapped(m_tonic + minorScale[degree % minorScale.size()] - lowest, 12);
}

void Backing::addDrums(const Place& place, bool isFast, std::vector<Strike>& strikes) const
{
    const bool isOnBeat = place.step % 2 == 0;
    const bool isFill = place.bar == m_phraseBars - 1 && place.step >= m_stepsPerBar - 2;
    if (place.isBridge ? place.step % 4 == 0 : grooves[m_groove].kick[place.step % 8] == 'x') {
        strikes.push_back({Instrument::Kick});
    }
    if (!place.isOpening && (place.step % 4 == 2 || isFill)) {
        strikes.push_back({.instrument = Instrument::Snare, .gain = isOnBeat && !place.isBridge ? 0.9F : 0.5F});
    }
    if (isOnBeat || !isFast) {
        strikes.push_back({.instrument = Instrument::Hat, .gain = isOnBeat ? 0.55F : 0.9F, .pan = 0.3F});
    }
}

void Backing::addPad(int chord, std::vector<Strike>& strikes) const
{
    constexpr int lowestPadKey = 55;
    for (int voice = 0; voice < 3; ++voice) {
        strikes.push_back(
            {Instrument::Pad, keyOf(chord + (2 * voice), lowestPadKey), 1, 0.5F * static_cast<float>(voice - 1)});
    }
}

/// The motif is two bars of chord notes and silences, so it follows the harmony and is soon familiar.
void Backing::addBell(const Place& place, float gain, float pan, std::vector<Strike>& strikes) const
{
    constexpr int lowestBellKey = 67;
    Random random(place.motif, static_cast<std::uint32_t>(place.step + ((place.bar % 2) * m_stepsPerBar)));
    const bool sounds = random.chance(place.step % 2 == 0 ? 0.7 : 0.4) || place.step == 0;
    if (sounds && !place.isOpening) {
        strikes.push_back({Instrument::Bell,
                           keyOf(place.chord + (2 * random.below(3)), lowestBellKey + (place.isBridge ? 5 : 0)), gain,
                           pan});
    }
}

std::vector<Strike> Backing::strikesAt(Tick step, double bpm) const
{
    constexpr int lowestBassKey = 33;
    constexpr Tick echoSteps = 3;
    const bool isFast = bpm > 190;
    const Place place = placeOf(step);
    std::vector<Strike> strikes;
    addDrums(place, isFast, strikes);
    if (place.step % 8 == 0) {
        addPad(place.chord, strikes);
    }
    if (isFast && place.step % 2 != 0) {
        return strikes;
    }
    if (grooves[m_groove].bass[place.step % 8] == 'x') {
        strikes.push_back({Instrument::Bass, keyOf(place.chord, lowestBassKey), place.step % 2 == 0 ? 1 : 0.75F});
    }
    addBell(place, 1, -0.25F, strikes);
    // An echo stays in its bar, so it never sounds against the next chord.
    if (place.step >= echoSteps) {
        addBell(placeOf(step - echoSteps), 0.35F, 0.7F, strikes);
    }
    return strikes;
}

std::vector<Strike> Backing::ending() const
{
    std::vector<Strike> strikes{{Instrument::Kick}, {Instrument::Bass, keyOf(0, 33)}, {Instrument::Bell, keyOf(0, 67)}};
    addPad(0, strikes);
    return strikes;
}

} // namespace playbench::track
