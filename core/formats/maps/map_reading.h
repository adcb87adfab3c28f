#pragma once

#include "core/cqb/document.h"

namespace playbench::cqb {

/// What to remember of a plan that has just been read from a file.
[[nodiscard]] MapReading readingOf(const Document& plan);

/// Repeats in the document what has happened to the file's people between two readings. Everyone else stays.
void followPeople(Document& document, const MapReading& before, const MapReading& now);

} // namespace playbench::cqb
