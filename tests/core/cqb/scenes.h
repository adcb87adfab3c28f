#pragma once

#include "core/cqb/simulation/simulation.h"

#include <QStringList>

namespace playbench::cqb::test {

/// A document from a map in which 1 and 2 are the squad, C is a civilian, and S, U and I are suspects who shoot,
/// surrender and ignore. It has one order: to clear the building.
[[nodiscard]] Document sketch(std::vector<std::string> rows);

/// Mirrored left to right if asked, then turned clockwise.
[[nodiscard]] Document turned(Document document, int quarterTurns, bool isMirrored);

[[nodiscard]] Simulation finished(const Document& document);

/// The phases of a member, in order.
[[nodiscard]] QStringList phasesOf(const Simulation& simulation, int member);
[[nodiscard]] QStringList findingCodes(const Simulation& simulation);
[[nodiscard]] QString outcomeOf(const Simulation& simulation);

} // namespace playbench::cqb::test
