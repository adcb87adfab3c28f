#include "views/cqb/quick_fixes.h"

#include "core/cqb/findings.h"
#include "core/cqb/map_edits.h"
#include "views/cqb/cqb_view.h"

namespace playbench::cqb {

std::vector<LabView::QuickFix> quickFixesFor(Debugger& debugger, const Finding& finding)
{
    const Document& source = debugger.playback().source();
    std::vector<LabView::QuickFix> fixes;
    const auto offer = [&](const QString& label, const std::function<void(Document&)>& change) {
        fixes.push_back({label, [&document = debugger.playback().document(), label, change] {
                             document.change<Document>(label, change);
                         }});
    };
    const std::string& code = finding.code;
    if (const auto tile = tileInPath(finding.path)) {
        if (const auto site = code == "unreachable-room" ? doorSiteFor(source, *tile) : std::nullopt) {
            offer(CqbView::tr("Add a Door"), [site](Document& next) { paintStroke(next, *site, *site, Tile::Door); });
        }
        offer(CqbView::tr("Fill with Wall"), [tile](Document& next) { fillRegion(next, *tile, Tile::Wall); });
    } else if (code == "unit-in-wall") {
        offer(CqbView::tr("Move Them to the Nearest Floor"), moveActorsOutOfWalls);
    } else if (code == "no-orders") {
        offer(CqbView::tr("Clear the Whole Building"), [](Document& next) { next.orders.emplace_back(); });
    } else if (code == "rule-off") {
        offer(CqbView::tr("Switch All Rules On"), [](Document& next) { next.doctrine.off.clear(); });
    } else if (code == "missing-file") {
        offer(CqbView::tr("Unlink the Map"), [](Document& next) { next.source.reset(); });
    } else if (code == "no-door") {
        offer(CqbView::tr("Remove Fittings without a Door"), removeStrayFittings);
    } else if (code == "timeout" && source.timeLimit < longestRun) {
        offer(CqbView::tr("Double the Time Limit"),
              [](Document& next) { next.timeLimit = std::clamp(2 * next.timeLimit, 1.0, longestRun); });
    }
    if (finding.time) {
        fixes.push_back({CqbView::tr("Show Why"), [&debugger, tick = toTicks(*finding.time)] {
                             debugger.playback().goToTick(tick);
                             Q_EMIT debugger.explanationWanted();
                         }});
    }
    return fixes;
}

} // namespace playbench::cqb
