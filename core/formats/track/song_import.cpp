#include "core/formats/track/song_fit.h"
#include "core/formats/track/timed_chart.h"
#include "core/formats/track/track_imports.h"
#include "core/track/editing/rhythm_edits.h"

#include <fmt/core.h>

namespace playbench::track {

Result<Imported> importSong(const ImportRequest& request)
{
    const auto song = readSong(request.path, request.isWanted);
    if (!song) {
        return fail(song.error());
    }
    const Onsets onsets = findOnsets(*song);
    const auto grid = findBeatGrid(onsets);
    if (!grid) {
        return fail(grid.error());
    }
    Document document;
    document.song = {request.path, song->seconds()};
    document.specials = {.gravity = 0.05, .split = 0.06, .blackHole = 0.04};
    adoptGrid(document, *grid);
    writeRhythm(document, fitNotes(document, onsets, usualDensity(grid->bpm)));

    std::vector notes{fmt::format("Found {} BPM with the first downbeat at {} s, and put {} on the strongest onsets.",
                                  grid->bpm, grid->offset, counted(document.stars, "star"))};
    if (!grid->isSteady) {
        notes.emplace_back("Parts of the song stray from that tempo, and may need tempo changes.");
    }
    if (song->seemsCutShort) {
        notes.push_back(
            fmt::format("The file may be cut short: it ends after {:.1f} s, sooner than it says.", song->seconds()));
    }
    return Imported{Value::of(std::move(document)), std::move(notes)};
}

} // namespace playbench::track
