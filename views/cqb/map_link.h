#pragma once

#include "core/formats/maps/map_import.h"
#include "views/common/settled_watcher.h"
#include "views/cqb/playback.h"

namespace playbench::cqb {

/// Keeps an imported map in step with its file: when that is saved, the map is read again as one undo step.
class MapLink : public QObject {
    Q_OBJECT

public:
    explicit MapLink(Playback& playback);

    [[nodiscard]] const std::optional<MapSource>& source() const { return m_playback.source().source; }
    /// Empty if the file cannot be read.
    [[nodiscard]] const SourceSurvey& survey() const { return m_survey; }

    void reload();
    void assign(const std::string& entry, std::optional<Tile> tile);
    void unlink();

Q_SIGNALS:
    void surveyed();

private:
    using LegendChanges = std::vector<std::pair<std::string, std::optional<Tile>>>;

    void followSource();
    void surveyFile();
    void noteEarlierChange();
    void finishReloading(const Value& before, const LegendChanges& changes, const Result<Document>& fresh);

    Playback& m_playback;
    Value m_followed; ///< The source that was last surveyed.
    SourceSurvey m_survey;
    LegendChanges m_unapplied; ///< A new request takes over those of the one that it cancels.
    SettledWatcher m_watcher;
    LatestJob m_surveying{&m_playback.document()};
    LatestJob m_reloading{&m_playback.document()};
};

} // namespace playbench::cqb
