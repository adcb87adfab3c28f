#include "views/cqb/map_link.h"

#include "core/cqb/map_edits.h"
#include "core/formats/maps/legend.h"
#include "views/common/text.h"

#include <QFileInfo>

#include <ranges>

namespace playbench::cqb {

MapLink::MapLink(Playback& playback) : m_playback(playback), m_followed(Value::of(MapSource()))
{
    connect(&m_watcher, &SettledWatcher::settled, this, &MapLink::reload);
    connect(&playback.document(), &OpenDocument::valueChanged, this, &MapLink::followSource);
    connect(&m_reloading, &LatestJob::busyChanged, this, [this] {
        if (!m_reloading.isBusy()) {
            m_unapplied.clear();
        }
    });
    Q_EMIT playback.document().watchRequested(&m_reloading, [](double /*progress*/) { return tr("Reading the map…"); });
    // No sooner, as the first survey may open Map Source beside the plan.
    connect(&playback.document(), &OpenDocument::shown, this, [this] {
        followSource();
        noteEarlierChange();
    });
}

/// Reading it unasked would replace tiles that were painted here since.
void MapLink::noteEarlierChange()
{
    if (!source() || m_playback.document().path().isEmpty()) {
        return;
    }
    m_reloading.start([this, followed = *source()](LatestJob::Control& /*control*/) {
        return [this, name = QFileInfo(toQString(followed.file)).fileName(), hasChanged = hasFileChanged(followed)] {
            if (hasChanged) {
                Q_EMIT m_playback.document().noted(
                    tr("%1 has changed since it was read. To follow it, choose Read the Map Again in the CQB menu.")
                        .arg(name));
            }
        };
    });
}

void MapLink::followSource()
{
    if (const Value now = Value::of(source().value_or(MapSource())); std::exchange(m_followed, now) != now) {
        surveyFile();
    }
}

void MapLink::surveyFile()
{
    m_surveying.start([this, followed = source()](LatestJob::Control& /*control*/) {
        const SourceSurvey unread{.files = followed ? std::vector{followed->file} : std::vector<std::string>()};
        return [this, found = followed ? surveySource(*followed).value_or(unread) : unread] {
            m_survey = found;
            auto paths = found.files | std::views::transform(toQString) | std::ranges::to<QStringList>();
            paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
            m_watcher.watch(paths);
            Q_EMIT surveyed();
        };
    });
}

void MapLink::reload()
{
    if (!source()) {
        return;
    }
    m_reloading.start(
        [this, before = m_playback.document().value(), changes = m_unapplied](LatestJob::Control& /*control*/) {
            Document next = before.as<Document>();
            for (const auto& [entry, tile] : changes) {
                assignInLegend(*next.source, entry, tile);
            }
            Result<Document> fresh = withFreshMap(std::move(next));
            if (fresh && !changes.empty()) {
                moveActorsOutOfWalls(*fresh);
            }
            return [this, before, changes, fresh] { finishReloading(before, changes, fresh); };
        });
}

void MapLink::finishReloading(const Value& before, const LegendChanges& changes, const Result<Document>& fresh)
{
    OpenDocument& document = m_playback.document();
    if (document.value() != before) {
        // The result lacks an edit that was made meanwhile.
        m_unapplied = changes;
        reload();
        return;
    }
    if (!fresh) {
        Q_EMIT document.refused(errorText(fresh.error()));
    } else if (!changes.empty()) {
        document.edit(Value::of(*fresh), tr("Change Map Source"));
    } else if (document.edit(Value::of(*fresh), tr("Reload Map")) && document.value() != before) {
        Q_EMIT document.noted(
            tr("Read %1 again. Undo brings the old map back.").arg(QFileInfo(toQString(source()->file)).fileName()));
    }
    surveyFile();
}

void MapLink::assign(const std::string& entry, std::optional<Tile> tile)
{
    m_unapplied.emplace_back(entry, tile);
    reload();
}

void MapLink::unlink()
{
    m_playback.document().change<Document>(tr("Unlink Map"), [](Document& next) { next.source.reset(); });
}

} // namespace playbench::cqb
