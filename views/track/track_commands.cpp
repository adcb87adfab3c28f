#include "views/track/track_commands.h"

#include "views/common/clipboard.h"
#include "views/common/text.h"
#include "views/track/calibration_dialog.h"
#include "views/track/seed_search_dialog.h"
#include "views/track/star_art.h"

#include <QDate>
#include <QMenu>

// The commands outlive this object, so they capture the session and never `this`.
namespace playbench::track {
namespace {

/// The selected stars, or else four bars from the playhead's.
Playhead::Loop loopInFocus(const TrackPlayback& playback)
{
    const Track& track = playback.track();
    const Tick bar = playback.constellation().document.barTicks();
    Tick from = floorDivide(toTicks(track.tempo().beatAt(playback.time())), bar) * bar;
    Tick to = from + (4 * bar);
    if (const auto stars = playback.selectedStars(); stars && stars->size() > 1) {
        from = track.stars()[stars->first].arrive;
        to = track.stars()[stars->end - 1].launch;
    }
    return {track.tempo().timeAt(from), track.tempo().timeAt(to)};
}

void stepPlayheadBySnap(TrackSession& session, int direction)
{
    Playhead& playhead = session.playback.playhead();
    playhead.seek(stepBySnap(session.playback.track().tempo(), playhead.time(), session.editor.snap(), direction));
    session.document.select({});
}

} // namespace

TrackCommands::TrackCommands(TrackSession& session, Commands& commands, QWidget& stage)
    : m_session(session), m_commands(commands), m_stage(stage)
{
    addPlaytestCommands();
    addEditCommands();
    addStarCommands();
    addLoopCommands();
    addMenu({"track.song", tr("Song"), "music-note-beamed"}, "song.");
    addSeedCommands();
}

QMenu* TrackCommands::addMenu(const Command& command, const QString& prefix)
{
    auto* menu = new QMenu(&m_stage);
    menu->addActions(m_commands.startingWith(prefix));
    m_commands.add(command, [] {})->setMenu(menu);
    return menu;
}

void TrackCommands::addStarCommands()
{
    StarEditor* editor = &m_session.editor;
    for (const Ring ring : {Ring::Small, Ring::Medium, Ring::Large}) {
        const Choice& choice = choiceOf(ring);
        m_commands.add({QString("star.ring.") + choice.key,
                        coreText(choice.label),
                        {},
                        Qt::Key(Qt::Key_1 + static_cast<int>(ring)),
                        true},
                       [editor, ring] { editor->change(tr("Change Ring"), {.ring = ring}); });
    }
    for (const auto& [kind, key] : {std::pair(Kind::Normal, Qt::Key_N),
                                    {Kind::Gravity, Qt::Key_G},
                                    {Kind::Split, Qt::Key_S},
                                    {Kind::BlackHole, Qt::Key_B}}) {
        const Choice& choice = choiceOf(kind);
        m_commands
            .add({QString("star.kind.") + choice.key, coreText(choice.label), {}, key, true},
                 [editor, chosen = kind] { editor->change(tr("Change Kind"), {.kind = chosen}); })
            ->setIcon(iconOf(kind));
    }
    m_commands.add({"star.insert", tr("Insert a Star After"), "plus-lg", Qt::Key_I}, [editor] { editor->insert(); });
    m_commands.add({"star.lock", tr("Lock to the Beat"), "lock-fill", Qt::Key_K}, [editor] { editor->lock(); });
    m_commands.add({"star.reset", tr("Unlock and Reset to the Seed"), "unlock", Qt::Key_U},
                   [editor] { editor->reset(); });
    m_starMenu = addMenu({"track.stars", tr("Selected Stars"), "stars"}, "star.");
    for (const char* id : {"star.kind.normal", "star.insert"}) {
        m_starMenu->insertSeparator(m_commands.find(id));
    }
    m_starMenu->addSeparator();
    for (const char* id : {"edit.cut", "edit.copy", "edit.paste", "edit.delete"}) {
        m_starMenu->addAction(m_commands.find(id));
    }

    TrackSession* session = &m_session;
    m_commands.add({"track.hit", tr("Add or Remove a Hit at the Playhead"), {}, Qt::Key_H},
                   [session] { session->editor.toggleHit(session->playback.time()); });
    m_commands.add({"track.tempoChange", tr("Add a Tempo Change at the Playhead")},
                   [session] { session->editor.addTempoChange(session->playback.time()); });
    m_commands.add({"track.snapBack", tr("Back a Snap"), {}, Qt::Key_Left},
                   [session] { stepPlayheadBySnap(*session, -1); });
    m_commands.add({"track.snapForward", tr("Forwards a Snap"), {}, Qt::Key_Right},
                   [session] { stepPlayheadBySnap(*session, 1); });
}

void TrackCommands::addEditCommands()
{
    StarEditor* editor = &m_session.editor;
    addClipboardCommands(m_commands, {.copy = [editor] { return editor->copy(); },
                                      .erase = [editor] { editor->remove(); },
                                      .paste = [editor](const std::string& json) { editor->paste(json); }});
    m_commands.add(
        {"edit.selectAll", tr("Select &All Stars"), {}, QKeySequence::SelectAll},
        [playback = &m_session.playback] { playback->selectStars(playback->track().stars().size() - 1, 0); });
}

void TrackCommands::addPlaytestCommands()
{
    TrackSession* session = &m_session;
    const auto add = [&](const Command& command, Playtest::Mode mode) {
        QAction* action = m_commands.add(command, [session, mode, stage = &m_stage] {
            session->playtest.mode() == mode ? session->playback.playhead().pause() : session->playtest.start(mode);
            stage->setFocus();
        });
        QObject::connect(&session->playtest, &Playtest::modeChanged, action,
                         [session, action, mode] { action->setChecked(session->playtest.mode() == mode); });
    };
    add({"track.playtest", tr("Playtest"), "controller", Qt::Key_P, true}, Playtest::Mode::Player);
    add({"track.autoplay", tr("Autoplay"), "robot", Qt::Key_A, true}, Playtest::Mode::Autoplay);
    add({"track.tapIn", tr("Tap a Rhythm In"), "record-circle", Qt::Key_T, true}, Playtest::Mode::Tapping);
    m_commands.add({"track.calibrate", tr("Calibrate…"), "stopwatch"}, [session, stage = &m_stage] {
        session->playback.playhead().pause();
        CalibrationDialog(stage).exec();
        Q_EMIT session->playtest.resultsChanged();
    });

    QAction* metronome = m_commands.add({"track.metronome", tr("Metronome"), "speedometer2", Qt::Key_M, true},
                                        [session] { session->sound.switchMetronome(); });
    const auto showMetronome = [session, metronome] {
        metronome->setChecked(session->sound.mix().volumes.metronome > 0);
    };
    showMetronome();
    QObject::connect(&session->playback, &TrackPlayback::trackChanged, metronome, showMetronome);
}

void TrackCommands::addLoopCommands()
{
    const TrackPlayback* playback = &m_session.playback;
    Playhead* playhead = &playback->playhead();
    QAction* toggle = m_commands.add(
        {"loop.toggle", tr("Loop the Selection or Four Bars"), "repeat", Qt::Key_L, true}, [playback, playhead] {
            const Playhead::Loop loop = playhead->loop() ? Playhead::Loop() : loopInFocus(*playback);
            playback->loopBetween(loop.from, loop.to);
        });
    QObject::connect(playhead, &Playhead::courseChanged, toggle,
                     [toggle, playhead] { toggle->setChecked(playhead->loop().has_value()); });
    const auto snappedTime = [session = &m_session] {
        const TempoMap& tempo = session->playback.track().tempo();
        return tempo.timeAt(snapped(tempo, session->playback.time(), session->editor.snap()));
    };
    m_commands.add({"loop.from", tr("Loop From Here"), {}, Qt::Key_BracketLeft}, [playback, playhead, snappedTime] {
        playback->loopBetween(snappedTime(), playhead->loop() && playhead->loop()->to > snappedTime()
                                                 ? playhead->loop()->to
                                                 : playhead->end());
    });
    m_commands.add({"loop.to", tr("Loop To Here"), {}, Qt::Key_BracketRight}, [playback, playhead, snappedTime] {
        playback->loopBetween(playhead->loop() && playhead->loop()->from < snappedTime() ? playhead->loop()->from
                                                                                         : playhead->start(),
                              snappedTime());
    });
    addMenu({"track.loop", tr("Loop"), "repeat"}, "loop.");
}

void TrackCommands::addSeedCommands()
{
    TrackSession* session = &m_session;
    m_commands.add({"track.reroll", tr("Reroll the Unlocked Stars"), "dice-5", Qt::Key_R},
                   [session] { session->editor.rerollUnlocked(); });
    m_commands.add({"track.searchSeeds", tr("Search Seeds…"), "search", QKeySequence::Find}, [session,
                                                                                              stage = &m_stage] {
        SeedSearchDialog dialog(session->document.value().as<Document>(), stage);
        if (dialog.exec() == QDialog::Accepted) {
            session->editor.edit(tr("Change Seed"), [&](Document& document) { reroll(document, dialog.chosenSeed()); });
        }
    });
    m_commands.add({"track.daily", tr("Make It Today's Daily"), "calendar-event"}, [session] {
        session->document.set("daily", QDate::currentDate().toString(Qt::ISODate).toStdString());
    });
}

} // namespace playbench::track
