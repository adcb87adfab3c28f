#pragma once

#include "views/common/panel_parts.h"
#include "views/track/track_session.h"

class QLabel;

namespace playbench::track {

/// Chooses a song, takes its tempo, and fits the stars to it. It adds the commands for those.
class SongPanel : public ScrollingColumn {
    Q_OBJECT

public:
    SongPanel(TrackSession& session, Commands& commands);

private:
    void addCommands();
    void askForSong();
    void useDetectedTempo();
    /// The selected stars, if there are several.
    [[nodiscard]] std::optional<StarRange> passage() const;
    void fit();
    void refresh();
    [[nodiscard]] QString description() const;

    TrackSession& m_session;
    Commands& m_commands;
    QLabel* m_description;
    NumberField* m_density;
};

} // namespace playbench::track
