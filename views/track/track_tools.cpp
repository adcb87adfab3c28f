#include "views/track/track_tools.h"

#include "views/common/choice_box.h"
#include "views/common/panel_parts.h"
#include "views/common/section.h"
#include "views/common/text.h"

#include <QLabel>

namespace playbench::track {

TrackTools::TrackTools(TrackSession& session, const Commands& commands)
    : m_session(session),
      m_commands(commands),
      m_name(headingLabel({})),
      m_place(mutedLabel()),
      m_sweep(named(new ChoiceBox, tr("Sweep")))
{
    m_name->setObjectName("star:name");
    auto* wholeTrack = new Section(tr("Track"));
    wholeTrack->addRow(tr("Snap"), createSnapBox());
    commands.find("track.reroll")->setIconText(tr("Reroll"));
    commands.find("track.searchSeeds")->setIconText(tr("Seeds…"));
    wholeTrack->addWidget(buttonsFor(commands, {"track.reroll", "track.searchSeeds"}, Qt::ToolButtonTextBesideIcon));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(3);
    layout->addWidget(createStarSection());
    layout->addWidget(wholeTrack);

    const auto showAnew = [this] {
        m_shown.reset();
        showStars();
    };
    showStars();
    connect(&session.playback, &TrackPlayback::changed, this, &TrackTools::showStars);
    connect(&session.playback, &TrackPlayback::trackChanged, this, showAnew);
    // Choosing what a star already is changes nothing, but unchecks its button.
    for (const QAction* action : commands.startingWith("star.")) {
        connect(action, &QAction::triggered, this, showAnew);
    }
}

Section* TrackTools::createStarSection()
{
    constexpr double longestBeats = 10'000;
    StarEditor* editor = &m_session.editor;
    m_sweep->setObjectName("star:sweep");
    m_sweep->setFocusPolicy(Qt::TabFocus);
    m_sweep->setToolTip(tr("Pin the angle that the satellite travels, or drag the star's marker round its ring."));
    m_sweep->addItem(QString(), 0);
    for (int sweep = shortestSweep; sweep <= longestSweep; sweep += sweepStep) {
        m_sweep->addItem(tr("%1°").arg(sweep), sweep);
    }
    connect(m_sweep, &QComboBox::activated, this,
            [this, editor] { editor->change(tr("Change Sweep"), {.sweep = m_sweep->currentData().toInt()}); });
    m_rest = numberField("star:rest", tr("Rest after"), {0, longestBeats, 0.5, tr("beats")}, 0,
                         [editor](double beats) { editor->change(tr("Change Rest"), {.rest = beats}); });
    m_hold = numberField("star:hold", tr("Hold"), {toBeats(shortestHold), longestBeats, 0.5, tr("beats")}, 1,
                         [editor](double beats) { editor->change(tr("Change Hold"), {.hold = beats}); });

    auto* section = new Section(tr("Stars"));
    section->addWidget(inEqualShares({m_name}));
    section->addWidget(inEqualShares({m_place}));
    section->addWidget(
        buttonsFor(m_commands, {"star.ring.small", "star.ring.medium", "star.ring.large"}, Qt::ToolButtonTextOnly));
    section->addWidget(buttonsFor(m_commands, {"star.kind.normal", "star.kind.gravity"}, Qt::ToolButtonTextBesideIcon));
    section->addWidget(
        buttonsFor(m_commands, {"star.kind.split", "star.kind.blackHole"}, Qt::ToolButtonTextBesideIcon));
    section->addRow(tr("Sweep"), m_sweep);
    section->addRow(tr("Hold"), m_hold);
    section->addRow(tr("Rest after"), m_rest);
    section->addWidget(buttonsFor(m_commands,
                                  {"star.insert", "edit.copy", "edit.paste", "edit.delete", "star.lock", "star.reset"},
                                  Qt::ToolButtonIconOnly));
    return section;
}

QComboBox* TrackTools::createSnapBox()
{
    auto* box = named(new ChoiceBox, tr("Snap"));
    box->setObjectName("track:snap");
    box->setFocusPolicy(Qt::TabFocus);
    box->setToolTip(tr("What dragged and tapped hits, tempo changes and the arrow keys land on."));
    for (const int parts : {1, 2, 3, 4, 6, 8}) {
        box->addItem(parts == 1 ? tr("1 beat") : tr("1/%1 beat").arg(parts), static_cast<qint64>(ticksPerBeat / parts));
    }
    box->setCurrentIndex(box->findData(static_cast<qint64>(m_session.editor.snap())));
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box] { m_session.editor.setSnap(box->currentData().toLongLong()); });
    return box;
}

void TrackTools::showStars()
{
    const StarRange range = m_session.playback.starsInFocus();
    if (std::exchange(m_shown, range) == range) {
        return;
    }
    const Track& track = m_session.playback.track();
    const auto stars = track.stars().subspan(range.first, range.size());
    const Star& first = stars.front();
    const auto allHave = [&](auto member, auto value) {
        return std::ranges::count(stars, value, member) == std::ssize(stars);
    };

    const QString name =
        range.size() == 1 ? tr("Star %1").arg(range.first) : tr("Stars %1–%2").arg(range.first).arg(range.end - 1);
    const bool isLocked = allHave(&Star::origin, Origin::Lock);
    m_name->setText(isLocked ? tr("%1 · locked").arg(name)
                             : (allHave(&Star::origin, Origin::Edit) ? tr("%1 · edited").arg(name) : name));
    m_place->setText(range.size() == 1 ? tr("Hit at beat %L1 · %2")
                                             .arg(toBeats(first.press()), 0, 'g', 8)
                                             .arg(clockText(track.tempo().timeAt(first.press()), 3))
                                       : tr("%L1 stars · %L2 beats")
                                             .arg(range.size())
                                             .arg(toBeats(stars.back().launch - first.arrive), 0, 'g', 8));
    for (const Ring ring : {Ring::Small, Ring::Medium, Ring::Large}) {
        m_commands.find(QString("star.ring.") + choiceOf(ring).key)->setChecked(allHave(&Star::ring, ring));
    }
    for (const Kind kind : {Kind::Normal, Kind::Gravity, Kind::Split, Kind::BlackHole}) {
        m_commands.find(QString("star.kind.") + choiceOf(kind).key)->setChecked(allHave(&Star::kind, kind));
    }
    m_sweep->setItemText(0, range.size() == 1 && !first.isPinned ? tr("Free, %1°").arg(first.sweep) : tr("Free"));
    m_sweep->setCurrentIndex(first.isPinned ? m_sweep->findData(first.sweep) : 0);
    m_hold->setEnabled(first.kind == Kind::BlackHole);
    m_hold->showNumber(toBeats(first.launch - first.press()));
    m_rest->showNumber(
        range.first + 1 < track.stars().size() ? toBeats(track.stars()[range.first + 1].arrive - first.launch) : 0);
}

} // namespace playbench::track
