#pragma once

#include "core/base/json_writer.h"
#include "core/base/lab.h"

/// A CQB document's map, door fittings and people, in a form that the import reads back.
namespace playbench::cqb {

[[nodiscard]] Status writeTmx(const Run& finished, const Sink& sink);
[[nodiscard]] Status writeTmj(const Run& finished, const Sink& sink);

} // namespace playbench::cqb
