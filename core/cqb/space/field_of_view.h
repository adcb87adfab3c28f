#pragma once

#include "core/cqb/space/terrain.h"

namespace playbench::cqb {

/// Fills `seen` with each tile whose centre has a line of sight to the centre of `eye`, once. It agrees exactly with
/// `Terrain::hasLineOfSight`, and so is symmetric.
void findFieldOfView(const Terrain& terrain, Int2 eye, std::vector<Int2>& seen);

} // namespace playbench::cqb
