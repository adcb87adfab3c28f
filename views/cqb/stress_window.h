#pragma once

#include "core/formats/stress/stress.h"
#include "views/cqb/playback.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QSpinBox;

namespace playbench::cqb {

/// Runs the document's doctrine through generated buildings, and opens those in which it fails.
class StressWindow : public QDialog {
    Q_OBJECT

public:
    StressWindow(Playback& playback, QWidget* parent);

    void reject() override;

private:
    void start();
    void showReport(const StressReport& report);
    void showBusy();
    void openBuilding(const StressRequest& request, std::uint32_t seed, bool isShrunk);

    Playback& m_playback;
    StressRequest m_request;
    QSpinBox* m_firstSeed;
    QSpinBox* m_count;
    QCheckBox* m_shooters;
    QPushButton* m_run;
    QProgressBar* m_progress;
    QLabel* m_summary;
    QListWidget* m_failures;
    QPushButton* m_openWhole;
    std::atomic<bool> m_isStopped = false;
    LatestJob m_sweeping;
    LatestJob m_shrinking;
};

} // namespace playbench::cqb
