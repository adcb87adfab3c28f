#pragma once

#include "views/common/panel_parts.h"
#include "views/track/track_session.h"

class QLabel;
class QPushButton;

namespace playbench::track {

/// The result of the last playtest, with a histogram of its errors, and the user's latency.
class PlaytestPanel : public ScrollingColumn {
    Q_OBJECT

public:
    PlaytestPanel(TrackSession& session, const Commands& commands);

private:
    void refresh();

    const Playtest& m_playtest;
    QLabel* m_summary;
    QWidget* m_histogram;
    NumberField* m_latency;
    QPushButton* m_adopt;
};

} // namespace playbench::track
