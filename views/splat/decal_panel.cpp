#include "views/splat/decal_panel.h"

#include "views/common/plot.h"
#include "views/common/text.h"
#include "views/common/theme.h"

namespace playbench::splat {

DecalPanel::DecalPanel(ArenaStage& arena, const SplatPlayback& playback, std::function<void()> showArena)
    : m_arena(arena),
      m_playback(playback),
      m_showArena(std::move(showArena)),
      m_switch(new QCheckBox(tr("Draw as decals"))),
      m_measure(new QPushButton(tr("Measure"))),
      m_verdict(mutedLabel(tr("Times frames both ways. A bot match (B) adds bombs."))),
      m_plot(new Plot),
      m_imageCosts(m_plot->addSeries(tr("Images"), theme().sky)),
      m_decalCosts(m_plot->addSeries(tr("Decals"), theme().orange))
{
    m_switch->setObjectName("decals");
    m_switch->setToolTip(plainToolTip(
        tr("A square for each of the first %L1 bombs. It cannot fold over an edge or be counted.").arg(Decals::most)));
    m_switch->setFocusPolicy(Qt::TabFocus);
    m_measure->setObjectName("measureDecals");
    m_measure->setFocusPolicy(Qt::TabFocus);
    m_verdict->setWordWrap(true);
    m_plot->setObjectName("frameCosts");
    m_plot->setAccessibleName(tr("Frame cost against the number of bombs"));
    m_plot->xAxis->setLabel(tr("Bombs: images in blue, decals in orange"));
    m_plot->yAxis->setLabel(tr("ms a frame"));
    m_plot->yAxis->ticker()->setTickCount(3);
    m_plot->xAxis->ticker()->setTickCount(3);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 6, 6, 0);
    layout->setSpacing(3);
    layout->addWidget(m_switch, 0, 0);
    layout->addWidget(m_measure, 0, 1);
    layout->addWidget(m_verdict, 1, 0, 1, 2);
    layout->addWidget(m_plot, 2, 0, 1, 2);
    layout->setRowStretch(2, 1);

    connect(m_switch, &QCheckBox::toggled, this, &DecalPanel::followSwitch);
    connect(m_measure, &QPushButton::clicked, this, [this] { m_point ? stopMeasuring() : startMeasuring(); });
    connect(&playback, &SplatPlayback::replaced, this, &DecalPanel::stopMeasuring);
    connect(&arena.scene().view(), &OffscreenScene::failed, this, [this](const QString& reason) {
        stopMeasuring();
        m_switch->setEnabled(false);
        m_measure->setEnabled(false);
        m_verdict->setText(reason);
    });
    connect(&arena.decals(), &Decals::ready, this, [this] {
        if (m_point) {
            measureNextCount();
        }
    });
}

void DecalPanel::followSwitch()
{
    m_arena.decals().prepare(m_switch->isChecked());
    m_arena.decals().setShown(m_switch->isChecked());
}

void DecalPanel::startMeasuring()
{
    m_showArena();
    m_playback.document().playhead().pause();
    m_imageCosts->data()->clear();
    m_decalCosts->data()->clear();
    m_point = 0;
    m_measure->setText(tr("Stop"));
    m_arena.decals().prepare(true);
}

void DecalPanel::stopMeasuring()
{
    if (std::exchange(m_point, std::nullopt)) {
        m_arena.timeFrame({});
        m_measure->setText(tr("Measure"));
        followSwitch();
    }
}

void DecalPanel::measureNextCount()
{
    const std::size_t bombs = m_arena.decals().count();
    if (bombs == 0 || !m_arena.isVisible()) {
        stopMeasuring();
        return;
    }
    const std::size_t step = (bombs - 1) * *m_point / lastPoint;
    m_playback.document().playhead().seek(m_playback.finished().bombOfStep(step).time);
    m_arena.decals().setShown(false);
    m_arena.timeFrame([this](double images) {
        m_arena.decals().setShown(true);
        m_arena.timeFrame([this, images](double decals) { addPoint(images, decals); });
    });
}

void DecalPanel::addPoint(double images, double decals)
{
    const auto count = static_cast<double>(std::min(m_arena.decals().count(), m_playback.present().stepsTaken()));
    m_imageCosts->addData(count, images);
    m_decalCosts->addData(count, decals);
    m_plot->rescaleAxes();
    m_plot->yAxis->setRange(0, 1.1 * m_plot->yAxis->range().upper);
    m_plot->replot();
    m_verdict->setText(tr("At %L1 bombs, decals cost %L2× as much.").arg(count).arg(decals / images, 0, 'f', 2));
    if (++*m_point > lastPoint) {
        stopMeasuring();
    } else {
        measureNextCount();
    }
}

} // namespace playbench::splat
