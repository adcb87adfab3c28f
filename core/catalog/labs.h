#pragma once

#include "core/base/lab.h"

namespace playbench {

[[nodiscard]] std::span<const Lab* const> allLabs();
[[nodiscard]] Result<const Lab*> findLab(std::string_view kind);
[[nodiscard]] const Lab& labOf(const Value& document);

/// A run before its first step.
[[nodiscard]] Result<std::unique_ptr<Run>> startRun(const Value& document, const Assets& assets = {});
[[nodiscard]] Result<std::unique_ptr<Run>> finishedRun(const Value& document, const Assets& assets = {});

} // namespace playbench
