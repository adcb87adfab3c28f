#include "views/track/quick_fixes.h"

#include "views/track/track_view.h"

namespace playbench::track {

std::vector<LabView::QuickFix> quickFixesFor(const Finding& finding, TrackSession& session, const Commands& commands)
{
    const auto fix = [&session](const QString& label, const std::function<void(Document&)>& apply) {
        return LabView::QuickFix{label, [&session, label, apply] { session.editor.edit(label, apply); }};
    };
    const auto removal = [&](const QString& label, const std::string& list) {
        return LabView::QuickFix{label, [&session, list, index = *itemIndex(list, finding.path)] {
                                     session.document.removeItem(list, index);
                                 }};
    };
    const std::size_t star = itemIndex("stars", finding.path).value_or(0);
    const StarRange itself{star, star + 1};
    const std::string& code = finding.code;

    if ((code == "clash" || code == "more-clashes") &&
        session.playback.constellation().document.layout == LayoutStyle::Classic) {
        return {fix(TrackView::tr("Use the Clean Layout"),
                    [](Document& document) { document.layout = LayoutStyle::Clean; })};
    }
    if (code == "clash") {
        return {fix(TrackView::tr("Free the Pinned Sweeps Before It"),
                    [star](Document& document) { freeSweepsBefore(document, star); })};
    }
    if (code == "unreadable-special") {
        return {fix(TrackView::tr("Make It a Normal Star"),
                    [itself](Document& document) { changeStars(document, itself, {.kind = Kind::Normal}); })};
    }
    if (code == "difficulty-spike") {
        const QString label = TrackView::tr("Thin Out the Passage");
        return {{label, [&session, label, star] {
                     const StarRange passage = hardPassageAt(session.playback.track(), star);
                     // The stars after it get other numbers.
                     session.document.select({});
                     bool hasThinned = false;
                     session.editor.edit(label, [&](Document& document) { hasThinned = thinOut(document, passage); });
                     if (!hasThinned) {
                         Q_EMIT session.document.noted(TrackView::tr(
                             "Special stars stay, so there is nothing to drop. Make some of them normal stars."));
                     }
                 }}};
    }
    if (code == "longer-than-song") {
        const Tick end = toTicks(session.playback.track().tempo().beatAt(*finding.time)) - 1;
        return {fix(TrackView::tr("End the Track with the Song"), [end](Document& document) { endAt(document, end); })};
    }
    if (code == "late-phrase") {
        return {
            fix(TrackView::tr("Reset It to the Seed"), [itself](Document& document) { resetStars(document, itself); })};
    }
    if (code == "lock-past-end") {
        return {fix(TrackView::tr("Lengthen the Track"), growToLastLock)};
    }
    if (code == "lock-overlapped") {
        return {removal(TrackView::tr("Delete the Lock"), "locks")};
    }
    if (code == "edit-past-end" || code == "edit-under-lock") {
        return {removal(TrackView::tr("Delete the Edit"), "edits")};
    }
    if (code == "missing-file") {
        return {{TrackView::tr("Find the Song…"), [action = commands.find("song.choose")] { action->trigger(); }},
                {TrackView::tr("Go On Without It"), [&session] { session.song.remove(); }}};
    }
    return {};
}

} // namespace playbench::track
