#include "core/splat/paint/stamp_shapes.h"
#include "views/common/canvas.h"
#include "views/common/label_of.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/splat/study/law_plots.h"
#include "views/splat/study/studies.h"
#include "views/splat/teams.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QPainter>
#include <QtMath>

namespace playbench::splat {
namespace {

/// One burst on open floor, with each stamp outlined in the colour of its part.
class AnatomyCanvas : public Canvas {
    Q_DECLARE_TR_FUNCTIONS(AnatomyCanvas)

public:
    explicit AnatomyCanvas(BurstFocus& focus)
        : Canvas({.isYUp = true, .leastScale = 0.05, .mostScale = 100'000}), m_focus(focus)
    {
        setObjectName("anatomy");
        setAccessibleName(tr("Anatomy of the burst"));
        focus.whileShown(*this, [this] {
            // The same frame for every seed, so that stepping through them shows their differences.
            const double reach = m_focus.bomb().radius *
                                 (m_focus.document().randomness ? m_focus.document().burst.dropletReach : 1.2) *
                                 (m_focus.document().equalArea ? 1.2 : 1);
            if (std::exchange(m_reach, reach) != reach) {
                fit({-reach, -reach, 2 * reach, 2 * reach});
            }
            update();
        });
        connect(&focus, &BurstFocus::stampSelected, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintWorld(QPainter& painter) override
    {
        for (const Stamp& stamp : m_focus.stamps()) {
            painter.setBrush(withAlpha(partColour(stamp.part), stamp.part == Part::Droplet ? 0.9 : 0.3));
            paintStamp(painter, stamp, withAlpha(partColour(stamp.part), 0.75), 1);
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(cosmeticPen(theme().disabledText, 1, Qt::DashLine));
        painter.drawEllipse(QPointF(), m_focus.bomb().radius, m_focus.bomb().radius);
        if (const auto index = m_focus.selectedStamp()) {
            const Stamp& stamp = m_focus.stamps()[*index];
            paintStamp(painter, stamp, theme().text, 2);
            const Vec2 centre = flatShapesOf({&stamp, 1}).front().centre;
            painter.drawLine(QPointF(), QPointF(centre.x, centre.y));
        }
    }

    void paintOverlay(QPainter& painter) override
    {
        const int line = painter.fontMetrics().height();
        int y = line + 4;
        for (const Part part : {Part::Core, Part::Lobe, Part::Finger, Part::Droplet}) {
            painter.setPen(legible(partColour(part)));
            painter.drawText(
                8, y, tr("%1 × %2").arg(labelOf(part)).arg(std::ranges::count(m_focus.stamps(), part, &Stamp::part)));
            y += line;
        }
        paintHint(painter, tr("Seed %1 · ← → step it · click a stamp").arg(*m_focus.bomb().seed));
    }

    void clicked(QPointF world) override
    {
        // Later stamps are smaller, and lie on top.
        std::optional<int> found;
        for (int index = 0; index < std::ssize(m_focus.stamps()); ++index) {
            const Ellipse body = flatShapesOf({&m_focus.stamps()[index], 1}).front();
            found = body.roomAround({world.x(), world.y()}) > -2 / scale() ? index : found;
        }
        m_focus.selectStamp(found);
    }

private:
    static QPen cosmeticPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine)
    {
        QPen pen(colour, width, style);
        pen.setCosmetic(true);
        return pen;
    }

    static void paintStamp(QPainter& painter, const Stamp& stamp, const QColor& outline, double width)
    {
        painter.setPen(cosmeticPen(outline, width));
        for (const Ellipse& shape : flatShapesOf({&stamp, 1})) {
            painter.save();
            painter.setTransform(
                {shape.axis.x, shape.axis.y, -shape.axis.y, shape.axis.x, shape.centre.x, shape.centre.y}, true);
            painter.drawEllipse(QPointF(), shape.halfLength, shape.halfWidth);
            painter.restore();
        }
    }

    BurstFocus& m_focus;
    double m_reach = 0;
};

} // namespace

QWidget* createAnatomy(BurstFocus& focus)
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(new AnatomyCanvas(focus), 0, 0, 2, 1);
    grid->addWidget(createSizePlot(focus), 0, 1);
    grid->addWidget(createShapePlot(focus), 1, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 3);
    return page;
}

} // namespace playbench::splat
