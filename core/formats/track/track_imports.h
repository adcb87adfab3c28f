#pragma once

#include "core/formats/importers.h"

/// The track lab's entries in the list of importers.
namespace playbench::track {

[[nodiscard]] Result<Imported> importSong(const ImportRequest& request);
[[nodiscard]] Result<Imported> importMidi(const ImportRequest& request);
[[nodiscard]] Result<Imported> importOsu(const ImportRequest& request);

} // namespace playbench::track
