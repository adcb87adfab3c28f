#pragma once

#include "core/track/star.h"

/// What the MIDI reader and writer agree on.
namespace playbench::track::midi {

inline constexpr double microsecondsPerMinute = 60e6;

enum Status : std::uint8_t {
    NoteOff = 0x80,
    NoteOn = 0x90,
    Program = 0xc0,
    Pressure = 0xd0,
    SysEx = 0xf0,
    Escape = 0xf7,
    Meta = 0xff
};
enum MetaType : std::uint8_t {
    Text = 0x01,
    TrackName = 0x03,
    EndOfTrack = 0x2f,
    SetTempo = 0x51,
    TimeSignature = 0x58
};

/// In a track of this name, a note's key is its star's kind.
inline constexpr std::string_view hitsTrackName = "Playbench hits";
inline constexpr std::array<std::uint8_t, 4> keysByKind{60, 62, 64, 67};
/// A text event that gives a tempo exactly, which whole microseconds cannot.
inline constexpr std::string_view exactTempoPrefix = "BPM ";
/// A text event at the end of the bar that only fills the time before the first barline.
inline constexpr std::string_view leadInEnd = "End of lead-in";

} // namespace playbench::track::midi
