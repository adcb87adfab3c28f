#pragma once

#include "core/cqb/region_edits.h"
#include "views/common/commands.h"
#include "views/cqb/playback.h"

namespace playbench::cqb {

/// A selected rectangle of tiles, and what has been pasted but not yet put down. Either counts as the document's
/// selection, so Escape and selecting anything else drop them.
class AreaSelection : public QObject {
    Q_OBJECT

public:
    AreaSelection(Playback& playback, Commands& commands);

    [[nodiscard]] const std::optional<Region>& region() const { return m_region; }
    [[nodiscard]] const std::optional<Document>& floating() const { return m_floating; }

    void select(const Region& region);
    void erase();

Q_SIGNALS:
    void changed();
    /// The tool that works on areas should be taken up.
    void toolWanted();

private:
    void paste(const std::string& json);
    void hold(const std::optional<Region>& region, std::optional<Document> floating);

    Playback& m_playback;
    std::optional<Region> m_region;
    std::optional<Document> m_floating;
};

} // namespace playbench::cqb
