#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace playbench::track::midi {

/// What a Standard MIDI File says about rhythm, in its own ticks.
struct Events {
    struct KeyPress {
        std::int64_t tick = 0;
        std::int64_t end = 0;
        std::uint8_t key = 0;
        bool isPercussion = false;
        bool isInHitsTrack = false;
    };
    struct MetaEvent {
        std::int64_t tick = 0;
        std::uint8_t type = 0;
        std::string_view data;
    };

    /// Ticks to a quarter note. With a time code, which tempo events do not change, ticks to half a second.
    double division = 0;
    bool hasTimeCode = false;
    std::vector<KeyPress> notes;
    std::vector<MetaEvent> metas; ///< Of all tracks, in time order.
};

/// The result points into the bytes.
[[nodiscard]] Result<Events> readEvents(std::string_view bytes);

/// Big-endian.
[[nodiscard]] std::uint32_t numberIn(std::string_view bytes);

} // namespace playbench::track::midi
