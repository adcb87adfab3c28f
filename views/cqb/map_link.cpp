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
    followSource();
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

bool MapLink::take(const Result<Document>& fresh, const QString& undoLabel)
{
    if (!fresh) {
        Q_EMIT m_playback.document().refused(errorText(fresh.error()));
    }
    return fresh && m_playback.document().edit(Value::of(*fresh), undoLabel);
}

void MapLink::reload()
{
    if (!source()) {
        return;
    }
    m_reloading.start([this, before = m_playback.document().value()](LatestJob::Control& /*control*/) {
        return [this, before, fresh = withFreshMap(before.as<Document>())] { finishReloading(before, fresh); };
    });
}

void MapLink::finishReloading(const Value& before, const Result<Document>& fresh)
{
    OpenDocument& document = m_playback.document();
    if (document.value() != before) {
        // The result lacks an edit that was made meanwhile.
        reload();
        return;
    }
    if (take(fresh, tr("Reload Map")) && document.value() != before) {
        Q_EMIT document.noted(tr("Read %1 again, and kept the people and the orders. Undo brings the old map back.")
                                  .arg(QFileInfo(toQString(source()->file)).fileName()));
    }
    surveyFile();
}

void MapLink::assign(const std::string& entry, std::optional<Tile> tile)
{
    Document next = m_playback.source();
    assignInLegend(*next.source, entry, tile);
    Result<Document> fresh = withFreshMap(std::move(next));
    if (fresh) {
        moveActorsOutOfWalls(*fresh);
    }
    take(fresh, tr("Change Map Source"));
}

void MapLink::unlink()
{
    m_playback.document().change<Document>(tr("Unlink Map"), [](Document& next) { next.source.reset(); });
}

} // namespace playbench::cqb
