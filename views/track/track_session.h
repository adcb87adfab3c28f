#pragma once

#include "views/track/playtest.h"
#include "views/track/star_editor.h"

namespace playbench::track {

/// What the panels of one open track share.
struct TrackSession {
    explicit TrackSession(OpenDocument& open) : document(open) {}

    OpenDocument& document;
    LoadedSong song{document};
    TrackPlayback playback{document, song};
    TrackSound sound{playback, song};
    StarEditor editor{playback};
    Playtest playtest{playback, sound, editor};
};

} // namespace playbench::track
