#pragma once

#include "core/base/json_writer.h"
#include "core/base/lab.h"

/// Each takes a finished splat run.
namespace playbench::splat {

[[nodiscard]] Status writeGameLevel(const Run& run, const Sink& sink);
[[nodiscard]] Status writeLevelGlb(const Run& run, const Sink& sink);
[[nodiscard]] Status writeBakedGlb(const Run& run, const Sink& sink);
[[nodiscard]] Status writeCoverage(const Run& run, const Sink& sink);
[[nodiscard]] Status writeMasks(const Run& run, const Sink& sink);
[[nodiscard]] Status writeSprites(const Run& run, const Sink& sink);
[[nodiscard]] Status writeSpriteNormals(const Run& run, const Sink& sink);

} // namespace playbench::splat
