#pragma once

#include "views/common/commands.h"
#include "views/track/track_session.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace playbench {
class NumberField;
class Section;
} // namespace playbench

namespace playbench::track {

/// Shows and changes the selected stars, or else the one at the playhead.
class TrackTools : public QWidget {
    Q_OBJECT

public:
    TrackTools(TrackSession& session, const Commands& commands);

private:
    [[nodiscard]] Section* createStarSection();
    [[nodiscard]] QComboBox* createSnapBox();
    void showStars();

    TrackSession& m_session;
    const Commands& m_commands;
    QLabel* m_name;
    QLabel* m_place;
    QComboBox* m_sweep;
    NumberField* m_rest = nullptr;
    NumberField* m_hold = nullptr;
    std::optional<StarRange> m_shown;
};

} // namespace playbench::track
