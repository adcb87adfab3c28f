#include "core/track/track_findings.h"

#include "core/base/path.h"

#include <fmt/core.h>

#include <algorithm>

namespace playbench::track {
namespace {

constexpr std::size_t mostFindingsOfAKind = 100;

void addClashes(const Constellation& constellation, std::size_t starCount, std::vector<Finding>& findings)
{
    // Clashes are part of the classic layout; in the clean one they break its promise.
    const bool isClean = constellation.document.layout == LayoutStyle::Clean;
    const Severity severity = isClean ? Severity::Error : Severity::Warning;
    const std::vector<Clash>& clashes = constellation.clashes;
    const auto count =
        static_cast<std::size_t>(std::ranges::lower_bound(clashes, starCount, {}, &Clash::star) - clashes.begin());
    for (std::size_t i = 0; i < std::min(count, mostFindingsOfAKind); ++i) {
        findings.push_back({severity, "clash", itemPath("stars", clashes[i].star),
                            fmt::format("Star {} clashes with star {}{}.", clashes[i].star, clashes[i].earlier,
                                        isClean ? " because of a pinned sweep" : ""),
                            constellation.track.arrivalTime(clashes[i].star)});
    }
    if (count > mostFindingsOfAKind) {
        findings.push_back(
            {severity, "more-clashes", "layout", fmt::format("{} more stars clash.", count - mostFindingsOfAKind)});
    }
}

void addUnusedEdits(const Document& document, std::vector<Finding>& findings)
{
    std::size_t count = 0;
    for (std::size_t i = 0; i < document.edits.size() && count < mostFindingsOfAKind; ++i) {
        if (document.edits[i].star >= document.stars && !document.endless) {
            findings.push_back({Severity::Warning, "edit-past-end", itemPath("edits", i),
                                fmt::format("Star {} is edited, but the last star is {}.", document.edits[i].star,
                                            document.stars - 1)});
            ++count;
        }
    }
}

} // namespace

std::vector<Finding> findingsOf(const Constellation& constellation, std::size_t starCount)
{
    std::vector<Finding> findings;
    addUnusedEdits(constellation.document, findings);
    addClashes(constellation, starCount, findings);
    return findings;
}

} // namespace playbench::track
