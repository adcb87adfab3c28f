#pragma once

#include "core/base/value.h"
#include "core/formats/splat/model_file.h"

/// Models stay here while any run uses them, so that an edit or a sweep reads no file twice. Any thread may call.
namespace playbench::splat {

/// Reads the file again if it has changed.
[[nodiscard]] Result<std::shared_ptr<const ModelFile>> loadModel(const std::string& path);

/// Every model that a splat document names.
[[nodiscard]] Result<Assets> loadModelsOf(const Value& document);

/// Null for triangles that `loadModel` did not give.
[[nodiscard]] std::shared_ptr<const ModelFile> fileOf(const TriangleMesh& triangles);

} // namespace playbench::splat
