#pragma once

#include "core/base/json_writer.h"
#include "core/formats/importers.h"

/// The track lab's entries in the lists of importers and exporters.
namespace playbench::track {

[[nodiscard]] Result<Imported> importSong(const ImportRequest& request);
[[nodiscard]] Result<Imported> importMidi(const ImportRequest& request);
[[nodiscard]] Result<Imported> importOsu(const ImportRequest& request);

[[nodiscard]] Status exportCsv(const Run& finished, const Sink& sink);
[[nodiscard]] Status exportMidi(const Run& finished, const Sink& sink);
[[nodiscard]] Status exportOsu(const Run& finished, const Sink& sink);
[[nodiscard]] Status exportSvg(const Run& finished, const Sink& sink);
[[nodiscard]] Status exportWav(const Run& finished, const Sink& sink);

} // namespace playbench::track
