#pragma once

#include "app/cli/verb.h"
#include "core/cqb/document.h"

namespace playbench::cli {

inline const Option settingsOption{
    "DOC", "A CQB document whose numbers and switched-off rules to use; the defaults unless given",
    &Arguments::document};

/// DOC, or else the defaults, with every `--set` applied.
[[nodiscard]] Result<cqb::Document> chosenSettings(const Arguments& arguments);

} // namespace playbench::cli
