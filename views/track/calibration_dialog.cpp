#include "views/track/calibration_dialog.h"

#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/track/input_latency.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace playbench::track {
namespace {

/// Slow enough for the delay of wireless headphones to be less than half of it.
constexpr double clickSeconds = 0.75;
constexpr std::size_t pressesNeeded = 8;

Mix clicksAlone()
{
    Document document;
    document.stars = 1;
    document.bpm = 60 / clickSeconds;
    return {.constellation = std::make_shared<const Constellation>(document),
            .volumes = {.music = 0, .hits = 0, .metronome = 1}};
}

} // namespace

CalibrationDialog::CalibrationDialog(QWidget* parent) : QDialog(parent), m_progress(headingLabel({}))
{
    setWindowTitle(tr("Calibrate"));
    m_output.play(clicksAlone(), {});
    m_stopwatch.start();
    const bool isHeard = m_output.heardTime().has_value();
    QLabel* help = plainLabel(isHeard ? tr("Press F or J in time with the clicks. Go by ear.")
                                      : tr("There is no sound device, so press F or J in time with the light."));
    QLabel* light = plainLabel();
    light->setAlignment(Qt::AlignCenter);
    light->setFont(scaledFont(3));
    light->setVisible(!isHeard);
    m_progress->setObjectName("calibration:progress");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_keep = buttons->addButton(tr("Keep This Latency"), QDialogButtonBox::AcceptRole);
    m_keep->setDefault(true);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    for (QWidget* widget : QList<QWidget*>{help, light, m_progress, buttons}) {
        layout->addWidget(widget);
    }
    showProgress();

    auto* blinker = new QTimer(this);
    connect(blinker, &QTimer::timeout, light,
            [this, light] { light->setText(std::fmod(time(), clickSeconds) < clickSeconds / 6 ? "●" : "○"); });
    blinker->start(8);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        setInputLatency(std::round(medianOf(m_errors)));
        accept();
    });
}

double CalibrationDialog::time() const
{
    return m_output.heardTime().value_or(static_cast<double>(m_stopwatch.nsecsElapsed()) * 1e-9);
}

void CalibrationDialog::keyPressEvent(QKeyEvent* event)
{
    if (!isTheButton(*event)) {
        QDialog::keyPressEvent(event);
        return;
    }
    m_errors.push_back(1000 * std::remainder(time() - m_keyClock.secondsSince(*event), clickSeconds));
    showProgress();
}

void CalibrationDialog::showProgress()
{
    const bool hasEnough = m_errors.size() >= pressesNeeded;
    m_keep->setEnabled(hasEnough);
    if (hasEnough) {
        m_keep->setFocus();
    }
    m_progress->setText(
        hasEnough ? tr("Your latency is %L1 ms, from %L2 presses.").arg(qRound(medianOf(m_errors))).arg(m_errors.size())
                  : tr("%L1 of %L2 presses").arg(m_errors.size()).arg(pressesNeeded));
}

} // namespace playbench::track
