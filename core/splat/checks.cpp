#include "core/splat/checks.h"

#include "core/base/path.h"
#include "core/splat/footing.h"

#include <fmt/core.h>

namespace playbench::splat {
namespace {

/// Enough to act on, however many bombs share one mistake.
constexpr std::size_t mostFindings = 1000;

void checkObjects(const Level& level, std::vector<Finding>& findings)
{
    if (level.facets().empty()) {
        findings.push_back({Severity::Warning, "no-surface", "room", "The level has no surface to paint."});
    }
    std::vector<bool> isExposed(level.scenery().objectCount());
    for (const Facet& facet : level.facets()) {
        isExposed[facet.object] = true;
    }
    for (int object = 1; object < level.scenery().objectCount() && findings.size() < mostFindings; ++object) {
        if (!isExposed[object]) {
            findings.push_back({Severity::Warning, "hidden-object", level.scenery().pathOfObject(object),
                                "It is outside the room or inside another object, so it takes no ink."});
        }
    }
    for (const Hovering& hovering : hoveringMeshes(level)) {
        if (findings.size() < mostFindings) {
            findings.push_back({Severity::Warning, "hovering-mesh", itemPath("meshes", hovering.mesh),
                                "It hovers just above a surface, so ink cannot climb it."});
        }
    }
    for (const auto& [mesh, depth] : halfBuriedMeshes(level.scenery())) {
        if (findings.size() < mostFindings) {
            findings.push_back({Severity::Info, "buried-mesh", itemPath("meshes", mesh),
                                fmt::format("Its lowest {:.3f} m are below the floor, and take no ink.",
                                            std::floor(depth * 1000) / 1000)});
        }
    }
}

std::optional<Finding> findingOf(Burst::Outcome outcome)
{
    switch (outcome) {
    case Burst::Outcome::FarFromSurface:
        return Finding{Severity::Info, "far-bomb", "", "The bomb is far from any surface; it bursts on the nearest."};
    case Burst::Outcome::NoSurface:
        return Finding{Severity::Warning, "lost-bomb", "", "No face can take this bomb, so it paints nothing."};
    case Burst::Outcome::CutShort:
        return Finding{Severity::Warning, "burst-cut-short", "",
                       "The burst wraps around too many edges and was cut short; use a smaller radius."};
    case Burst::Outcome::Painted:
        break;
    }
    return std::nullopt;
}

void checkBombs(const SplatRun& run, std::vector<Finding>& findings)
{
    for (std::size_t step = 0; step < run.stepsTaken() && findings.size() < mostFindings; ++step) {
        if (auto finding = findingOf(run.recordOfStep(step).outcome)) {
            finding->path = itemPath("bombs", run.schedule().bursts[step]);
            finding->time = run.bombOfStep(step).time;
            findings.push_back(*finding);
        }
    }
    for (const std::size_t index : run.schedule().duplicates) {
        if (findings.size() < mostFindings) {
            findings.push_back({Severity::Info, "duplicate-bomb", itemPath("bombs", index),
                                "An earlier bomb has the id " + std::to_string(run.document().idOfBomb(index)) +
                                    ", so this one is ignored.",
                                run.document().bombs[index].time});
        }
    }
}

} // namespace

std::vector<Finding> findingsOf(const SplatRun& run)
{
    std::vector<Finding> findings;
    checkObjects(run.level(), findings);
    checkBombs(run, findings);
    return findings;
}

} // namespace playbench::splat
