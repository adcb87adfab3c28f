#include "views/track/song_panel.h"

#include "core/formats/track/song_fit.h"
#include "views/common/file_choice.h"
#include "views/common/text.h"

#include <QBoxLayout>
#include <QLabel>

namespace playbench::track {

SongPanel::SongPanel(TrackSession& session, Commands& commands)
    : ScrollingColumn(tr("Song")),
      m_session(session),
      m_commands(commands),
      m_description(mutedLabel()),
      m_density(numberField("song:density", tr("Density"), {0.1, 20, 0.1, tr("hits/s")},
                            presentDensity(session.document.value().as<Document>(), session.playback.track())))
{
    addCommands();
    m_description->setObjectName("song:description");
    m_description->setWordWrap(true);
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_density->setToolTip(tr("How many hits a second the fit aims for."));
    column().addWidget(m_description);
    column().addWidget(buttonsFor(commands, {"song.choose", "song.remove"}, Qt::ToolButtonTextBesideIcon));
    column().addWidget(inEqualShares({buttonsFor(commands, {"song.detect"}, Qt::ToolButtonTextOnly),
                                      buttonsFor(commands, {"song.halve", "song.double"}, Qt::ToolButtonTextOnly)}));
    column().addWidget(inEqualShares({m_density, buttonsFor(commands, {"song.fit"}, Qt::ToolButtonTextBesideIcon)}));
    column().addStretch(1);
    refresh();
    connect(&session.playback, &TrackPlayback::changed, this,
            [this] { m_commands.find("song.fit")->setIconText(passage() ? tr("Fit Selection") : tr("Fit Stars")); });
    connect(&session.song, &LoadedSong::changed, this, &SongPanel::refresh);
    connect(&session.document, &OpenDocument::valueChanged, this, &SongPanel::refresh);
}

void SongPanel::addCommands()
{
    const auto add = [this](const Command& command, const QString& shortText, const std::function<void()>& perform) {
        QAction* action = m_commands.add(command, perform);
        action->setToolTip(command.text);
        action->setIconText(shortText);
    };
    const auto scaler = [this](double factor) {
        return [this, factor] {
            m_session.editor.rewrite(factor < 1 ? tr("Halve Tempo") : tr("Double Tempo"),
                                     [factor](Document& document) { return scaleTempo(document, factor); });
        };
    };
    add({"song.choose", tr("Choose a Song…"), "music-note-beamed"}, tr("Choose…"), [this] { askForSong(); });
    add({"song.remove", tr("Remove the Song"), "x-lg"}, tr("Remove"), [this] { m_session.song.remove(); });
    add({"song.detect", tr("Use the Song's Tempo and Offset")}, tr("Use Its Tempo"), [this] { useDetectedTempo(); });
    add({"song.halve", tr("Halve the Tempo")}, tr("BPM ÷ 2"), scaler(0.5));
    add({"song.double", tr("Double the Tempo")}, tr("BPM × 2"), scaler(2));
    add({"song.fit", tr("Fit the Selected Stars, or All, to the Song"), "magic"}, tr("Fit Stars"), [this] { fit(); });
}

void SongPanel::askForSong()
{
    for (const QString& path : askForFilesLike("song.ogg", m_session.document, tr("Choose a Song"), this)) {
        m_session.song.choose(path);
    }
}

void SongPanel::useDetectedTempo()
{
    m_session.editor.edit(tr("Use the Song's Tempo"),
                          [this](Document& document) { adoptGrid(document, *m_session.song.current()->grid); });
}

std::optional<StarRange> SongPanel::passage() const
{
    const auto range = m_session.playback.selectedStars();
    return range && range->size() > 1 ? range : std::nullopt;
}

void SongPanel::fit()
{
    const auto range = passage();
    const bool isPart = range.has_value();
    const auto stars = m_session.playback.track().stars();
    const Tick from = isPart ? stars[range->first].arrive + 1 : std::numeric_limits<Tick>::min();
    const Tick to = isPart ? stars[range->end - 1].launch : std::numeric_limits<Tick>::max();
    const std::vector<Note> notes = fitNotes(m_session.document.value().as<Document>(),
                                             m_session.song.current()->onsets, m_density->number(), from, to);
    if (notes.empty()) {
        Q_EMIT m_session.document.refused(
            tr("Nothing starts on a half beat of the song there, so there is nothing to fit to."));
        return;
    }
    if (!isPart) {
        m_session.document.select({});
    }
    const Value before = m_session.document.value();
    m_session.editor.rewrite(tr("Fit to the Song"), [&](Document& document) {
        return isPart ? rewriteRhythm(document, from, to, notes) : writeRhythm(document, notes);
    });
    if (isPart && m_session.document.value() != before) {
        m_session.playback.selectInNextTrack(from, to);
    }
}

QString SongPanel::description() const
{
    const LoadedSong& loaded = m_session.song;
    const QString name = QFileInfo(toQString(m_session.document.value().as<Document>().song.file)).fileName();
    if (loaded.isReading()) {
        return tr("Reading the song…");
    }
    if (loaded.failure()) {
        return tr("%1: %2").arg(name, coreText(loaded.failure()->cause));
    }
    if (!loaded.current()) {
        return tr("No song, so the seed composes the music. Choose one, or drop it on the window for a new track.");
    }
    const QString heading = tr("%1 · %2").arg(name, clockText(loaded.current()->song.seconds(), 0));
    const Result<BeatGrid>& grid = loaded.current()->grid;
    if (!grid) {
        return tr("%1\nNo tempo: %2.").arg(heading, coreText(grid.error().cause));
    }
    const QString tempo =
        grid->isSteady ? tr("%L1 BPM, first downbeat at %L2 s") : tr("About %L1 BPM from %L2 s, but not steady");
    return heading + '\n' + tempo.arg(grid->bpm).arg(grid->offset);
}

void SongPanel::refresh()
{
    const auto& document = m_session.document.value().as<Document>();
    const auto& song = m_session.song.current();
    m_description->setText(description());
    m_commands.find("song.remove")->setEnabled(!document.song.file.empty());
    m_commands.find("song.detect")->setEnabled(song && song->grid);
    m_commands.find("song.halve")->setEnabled(document.bpm >= 2 * slowestBpm);
    m_commands.find("song.double")->setEnabled(2 * document.bpm <= fastestBpm);
    m_commands.find("song.fit")->setEnabled(song != nullptr);
}

} // namespace playbench::track
