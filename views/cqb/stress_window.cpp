#include "views/cqb/stress_window.h"

#include "core/formats/stress/buildings.h"
#include "views/cqb/wording.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace playbench::cqb {
namespace {

QSpinBox* createCounter(const QString& name, int least, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName("stress:" + name);
    box->setRange(least, 1'000'000'000);
    box->setValue(value);
    box->setButtonSymbols(QSpinBox::NoButtons);
    return box;
}

} // namespace

StressWindow::StressWindow(Playback& playback, QWidget* parent)
    : QDialog(parent),
      m_playback(playback),
      m_firstSeed(createCounter("seed", 0, 1)),
      m_count(createCounter("count", 1, 1000)),
      m_shooters(new QCheckBox(tr("With shooters"))),
      m_run(new QPushButton),
      m_progress(new QProgressBar),
      m_summary(plainLabel(tr("Each seed gives a building with people in it, which the squad is to clear under this "
                              "document's doctrine and world."))),
      m_failures(new QListWidget),
      m_openWhole(new QPushButton)
{
    setWindowTitle(tr("Stress Test"));
    m_shooters->setChecked(true);
    m_run->setObjectName("stress:run");
    m_run->setDefault(true);
    m_summary->setObjectName("stress:summary");
    m_summary->setWordWrap(true);
    m_failures->setObjectName("stress:failures");
    m_failures->setAccessibleName(tr("Failures"));
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    m_openWhole->setText(tr("Open the Whole Building"));
    m_openWhole->setToolTip(tr("That of the chosen failure, or else of the first seed"));

    auto* settings = new QHBoxLayout;
    for (const auto& [text, box] : {std::pair(tr("&Buildings"), m_count), std::pair(tr("&from seed"), m_firstSeed)}) {
        QLabel* label = plainLabel(text);
        label->setBuddy(box);
        settings->addWidget(label);
        settings->addWidget(box);
    }
    settings->addWidget(m_shooters, 1);
    settings->addWidget(m_run);
    auto* foot = new QHBoxLayout;
    foot->addWidget(mutedLabel(tr("Click a failure to open it, shrunk to a small scenario.")), 1);
    foot->addWidget(m_openWhole);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(settings);
    layout->addWidget(m_progress);
    layout->addWidget(m_summary);
    layout->addWidget(m_failures, 1);
    layout->addLayout(foot);
    resize(620, 380);

    const auto openShrunk = [this](const QListWidgetItem* item) {
        openBuilding(m_request, item->data(Qt::UserRole).toUInt(), true);
    };
    connect(m_failures, &QListWidget::itemClicked, this, openShrunk);
    connect(m_failures, &QListWidget::itemActivated, this, openShrunk);
    connect(m_openWhole, &QPushButton::clicked, this, [this] {
        if (const QListWidgetItem* item = m_failures->currentItem()) {
            openBuilding(m_request, item->data(Qt::UserRole).toUInt(), false);
        } else {
            openBuilding({.hasShooters = m_shooters->isChecked(), .settings = m_playback.source()},
                         m_firstSeed->value(), false);
        }
    });
    connect(m_run, &QPushButton::clicked, this, &StressWindow::start);
    connect(&m_sweeping, &LatestJob::busyChanged, this, &StressWindow::showBusy);
    connect(&m_shrinking, &LatestJob::busyChanged, this, &StressWindow::showBusy);
    showBusy();
}

void StressWindow::reject()
{
    m_isStopped = true;
    m_shrinking.cancel();
    QDialog::reject();
}

void StressWindow::start()
{
    m_isStopped = m_sweeping.isBusy();
    if (m_isStopped) {
        return;
    }
    const auto first = static_cast<std::uint32_t>(m_firstSeed->value());
    m_request = {{first, first + static_cast<std::uint32_t>(m_count->value()) - 1},
                 m_shooters->isChecked(),
                 m_playback.source(),
                 static_cast<unsigned>(QThread::idealThreadCount())};
    m_failures->clear();
    m_sweeping.start([this, request = m_request](LatestJob::Control& control) {
        const StressReport report = stress(request, [&](const StressReport& soFar) {
            QMetaObject::invokeMethod(this, [this, soFar] { showReport(soFar); });
            return !control.isCancelled && !m_isStopped;
        });
        return [this, report] { showReport(report); };
    });
}

void StressWindow::showReport(const StressReport& report)
{
    m_progress->setRange(0, static_cast<int>(m_request.seeds.size()));
    m_progress->setValue(static_cast<int>(report.buildings));
    QStringList unused;
    for (const Rule rule : report.neverFired) {
        unused << choiceOf(rule).key;
    }
    m_summary->setText(
        tr("%L1 buildings: %L2 done, %L3 squad down, %L4 failed.")
            .arg(report.buildings)
            .arg(report.done)
            .arg(report.squadDown)
            .arg(report.failed) +
        '\n' + (unused.isEmpty() || report.buildings == 0 ? QString() : tr("Never fired: %1").arg(unused.join(", "))));
    for (const StressFailure& failure :
         std::span(report.failures).subspan(std::min<std::size_t>(m_failures->count(), report.failures.size()))) {
        auto* item = new QListWidgetItem(
            tr("Seed %1: %2 at %3").arg(failure.seed).arg(toQString(failure.failure), clockText(failure.time)),
            m_failures);
        item->setData(Qt::UserRole, failure.seed);
    }
}

void StressWindow::showBusy()
{
    m_run->setText(m_sweeping.isBusy() ? tr("Stop") : tr("Run"));
    setCursor(m_shrinking.isBusy() ? Qt::BusyCursor : Qt::ArrowCursor);
}

void StressWindow::openBuilding(const StressRequest& request, std::uint32_t seed, bool isShrunk)
{
    m_shrinking.start([this, seed, isShrunk, request](LatestJob::Control& control) {
        const Document building = generateBuilding(seed, request.hasShooters, request.settings);
        return
            [this, document = Value::of(isShrunk ? shrink(building, [&] { return !control.isCancelled; }) : building)] {
                hide();
                Q_EMIT m_playback.document().openRequested(document, coreText(document.as<Document>().title));
            };
    });
}

} // namespace playbench::cqb
