#include "views/track/star_editor.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/formats/track/timed_chart.h"
#include "views/common/text.h"

namespace playbench::track {
namespace {

/// On the clipboard as JSON text, so that it goes between tracks and windows.
struct CopiedStars {
    std::vector<LockedStar> stars;

    static Rows rows() { return {row<&CopiedStars::stars>("copiedStars", "Stars", "").items("Star", maxStars)}; }
};

} // namespace

void StarEditor::setSnap(Tick snap)
{
    m_snap = snap;
    Q_EMIT snapChanged();
}

bool StarEditor::edit(const QString& label, const std::function<void(Document&)>& apply)
{
    return m_playback.document().change<Document>(label, apply);
}

void StarEditor::rewrite(const QString& label, const std::function<Losses(Document&)>& apply)
{
    Losses losses;
    if (edit(label, [&](Document& document) { losses = apply(document); }) && losses.any()) {
        Q_EMIT m_playback.document().noted(coreSentences(describeLosses(losses)));
    }
}

StarRange StarEditor::focus() const
{
    const auto& document = m_playback.document().value().as<Document>();
    const std::size_t length = document.endless ? maxStars : document.stars;
    const StarRange stars = m_playback.starsInFocus();
    return {std::min(stars.first, length - 1), std::min(stars.end, length)};
}

void StarEditor::change(const QString& label, const StarChange& change)
{
    const auto locks = [this] { return m_playback.document().value().as<Document>().locks.size(); };
    const std::size_t before = locks();
    if (edit(label, [&](Document& document) { changeStars(document, focus(), change); }) && locks() < before) {
        Q_EMIT m_playback.document().noted(
            tr("The star grew over %L1 of those after it, as locked stars never move. Undo brings them back.")
                .arg(before - locks()));
    }
}

void StarEditor::insertAfterFocus(const QString& label, std::span<const LockedStar> stars)
{
    const std::size_t index = focus().end;
    if (edit(label, [&](Document& document) { insertStars(document, index, stars); })) {
        m_playback.selectStars(index, index + stars.size() - 1);
    }
}

void StarEditor::insert()
{
    insertAfterFocus(tr("Insert Star"), std::array{LockedStar()});
}

void StarEditor::remove()
{
    const StarRange stars = focus();
    const auto length = [this] { return static_cast<std::size_t>(m_playback.document().value().as<Document>().stars); };
    if (stars.first == 0 && stars.end >= length()) {
        Q_EMIT m_playback.document().refused(tr("A track needs at least one star."));
    } else if (edit(tr("Delete Stars"), [&](Document& document) { deleteStars(document, stars); })) {
        m_playback.selectStar(std::min(stars.first, length() - 1));
    }
}

Value StarEditor::copy() const
{
    return Value::of(CopiedStars{copyStars(m_playback.document().value().as<Document>(), focus())});
}

void StarEditor::paste(const std::string& json)
{
    const auto copied = readJson(typeOf<CopiedStars>(), json);
    if (copied && !copied->as<CopiedStars>().stars.empty()) {
        insertAfterFocus(tr("Paste Stars"), copied->as<CopiedStars>().stars);
    } else {
        Q_EMIT m_playback.document().refused(tr("The clipboard holds no stars. Select some and copy them first."));
    }
}

void StarEditor::lock()
{
    edit(tr("Lock Stars"), [this](Document& document) { lockStars(document, focus()); });
}

void StarEditor::reset()
{
    edit(tr("Reset Stars"), [this](Document& document) { resetStars(document, focus()); });
}

void StarEditor::rerollUnlocked()
{
    m_playback.document().select({});
    edit(tr("Reroll"), [](Document& document) { reroll(document, deriveSeed(document.seed, 1)); });
}

void StarEditor::toggleHit(double time)
{
    const Tick tick = snapped(m_playback.track().tempo(), time, m_snap);
    const auto hits = m_playback.track().hits();
    if (const auto hit = std::ranges::lower_bound(hits, tick, {}, &Hit::tick); hit != hits.end() && hit->tick == tick) {
        removeHitAt(*hit);
        return;
    }
    bool fits = false;
    edit(tr("Add Hit"), [&](Document& document) { fits = addHit(document, tick); });
    if (!fits) {
        Q_EMIT m_playback.document().refused(tr("There is no room for a hit at beat %L1. Hits are half a beat apart at "
                                                "least, and a black hole needs a whole beat before it.")
                                                 .arg(toBeats(tick)));
    }
}

void StarEditor::removeHitAt(const Hit& hit)
{
    bool isRemoved = false;
    edit(tr("Remove Hit"), [&](Document& document) { isRemoved = removeHit(document, hit); });
    if (!isRemoved) {
        Q_EMIT m_playback.document().refused(tr("A track needs at least one star."));
    }
}

TempoChange StarEditor::tempoChangeAt(double time) const
{
    const TempoMap& tempo = m_playback.track().tempo();
    const Tick tick = std::max<Tick>(0, snapped(tempo, time, m_snap));
    return {toBeats(tick), tempo.pointAt(tick).bpm};
}

void StarEditor::addTempoChange(double time)
{
    m_playback.document().appendItem("tempoChanges", toJson(Value::of(tempoChangeAt(time))));
}

void StarEditor::tapIn(const std::vector<Tap>& taps)
{
    if (taps.empty()) {
        return;
    }
    const std::vector<Note> notes = notesOf(taps, m_playback.track().tempo(), m_snap);
    const auto [first, last] = std::ranges::minmax(notes, {}, &Note::tick);
    rewrite(tr("Tap In"), [&, from = first.tick, to = last.tick + last.hold](Document& document) {
        return rewriteRhythm(document, from, to, notes);
    });
}

} // namespace playbench::track
