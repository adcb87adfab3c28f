#pragma once

#include "views/cqb/playback.h"

#include <QListWidget>

namespace playbench::cqb {

/// All that the squad says in the run. What is yet to be said is dim, and a click goes there.
class RadioLog : public QListWidget {
    Q_OBJECT

public:
    explicit RadioLog(Playback& playback);

private:
    void readRun();
    void showMoment();

    Playback& m_playback;
    std::vector<Event> m_lines;
    int m_spoken = 0;
};

} // namespace playbench::cqb
