#pragma once

#include "views/common/commands.h"
#include "views/track/track_session.h"

#include <QCoreApplication>

class QMenu;

namespace playbench::track {

/// Fills the registry. Ids that start with `star.`, `loop.` and `song.` make submenus; the song panel adds the last.
class TrackCommands {
    Q_DECLARE_TR_FUNCTIONS(TrackCommands)

public:
    TrackCommands(TrackSession& session, Commands& commands, QWidget& stage);

    /// For the Track menu and for a right click.
    [[nodiscard]] QMenu* starMenu() const { return m_starMenu; }

private:
    void addStarCommands();
    void addEditCommands();
    void addPlaytestCommands();
    void addLoopCommands();
    void addSeedCommands();
    QMenu* addMenu(const Command& command, const QString& prefix);

    TrackSession& m_session;
    Commands& m_commands;
    QWidget& m_stage;
    QMenu* m_starMenu = nullptr;
};

} // namespace playbench::track
