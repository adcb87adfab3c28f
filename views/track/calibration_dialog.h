#pragma once

#include "views/track/button_input.h"
#include "views/track/sound_output.h"

#include <QDialog>

class QLabel;

namespace playbench::track {

/// Plays clicks, measures how late the user's presses come, and keeps that as their latency.
class CalibrationDialog : public QDialog {
    Q_OBJECT

public:
    explicit CalibrationDialog(QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double time() const;
    void showProgress();

    SoundOutput m_output;
    QElapsedTimer m_stopwatch;
    KeyClock m_keyClock;
    std::vector<double> m_errors;
    QLabel* m_progress;
    QPushButton* m_keep = nullptr;
};

} // namespace playbench::track
