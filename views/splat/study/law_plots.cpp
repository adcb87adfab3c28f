#include "views/splat/study/law_plots.h"

#include "views/common/plot.h"
#include "views/common/theme.h"
#include "views/splat/teams.h"

namespace playbench::splat {
namespace {

struct Law {
    const char* name;
    QString across;
    QString up;
    QPointF (*pointOf)(const Stamp& droplet);
    std::function<double(double)> expected;
    std::function<QCPRange()> domain;
};

class LawPlot : public Plot {
    Q_DECLARE_TR_FUNCTIONS(LawPlot)

public:
    LawPlot(BurstFocus& focus, Law law)
        : m_focus(focus),
          m_law(std::move(law)),
          m_curve(addSeries({}, theme().mutedText)),
          m_dots(addDots(partColour(Part::Droplet), 5)),
          m_selected(addDots(theme().text, 9))
    {
        setObjectName(m_law.name);
        setAccessibleName(m_law.up);
        xAxis->setLabel(m_law.across);
        yAxis->setLabel(m_law.up);
        xAxis->ticker()->setTickCount(4);
        yAxis->ticker()->setTickCount(3);
        focus.whileShown(*this, [this] { showBurst(); });
        connect(&focus, &BurstFocus::stampSelected, this, [this] { showBurst(); });
        connect(this, &Plot::mousePress, this, [this](const QMouseEvent* event) { selectNearest(event->position()); });
    }

private:
    void showBurst()
    {
        for (QCPGraph* series : {m_curve, m_dots, m_selected}) {
            series->data()->clear();
        }
        constexpr int steps = 40;
        const QCPRange domain = m_law.domain();
        for (int step = 0; step <= steps; ++step) {
            const double x = domain.lower + (domain.size() * step / steps);
            m_curve->addData(x, m_law.expected(x));
        }
        for (int index = 0; index < std::ssize(m_focus.stamps()); ++index) {
            if (const Stamp& stamp = m_focus.stamps()[index]; stamp.part == Part::Droplet) {
                (index == m_focus.selectedStamp() ? m_selected : m_dots)
                    ->addData(m_law.pointOf(stamp).x(), m_law.pointOf(stamp).y());
            }
        }
        rescaleAxes();
        yAxis->setRange(0, 1.08 * yAxis->range().upper);
        replot(rpQueuedReplot);
    }

    void selectNearest(QPointF pixel)
    {
        double nearest = 20;
        std::optional<int> found;
        for (int index = 0; index < std::ssize(m_focus.stamps()); ++index) {
            if (const Stamp& stamp = m_focus.stamps()[index]; stamp.part == Part::Droplet) {
                const QPointF point = m_law.pointOf(stamp);
                const double distance = QLineF(m_dots->coordsToPixels(point.x(), point.y()), pixel).length();
                found = distance < nearest ? index : found;
                nearest = std::min(nearest, distance);
            }
        }
        m_focus.selectStamp(found);
    }

    BurstFocus& m_focus;
    Law m_law;
    QCPGraph* m_curve;
    QCPGraph* m_dots;
    QCPGraph* m_selected;
};

} // namespace

QWidget* createSizePlot(BurstFocus& focus)
{
    // With equal areas a burst is scaled, and its core tells by how much.
    const auto radius = [&focus] {
        return focus.document().randomness ? focus.stamps().front().width / 2 / focus.document().burst.coreRadius
                                           : focus.bomb().radius;
    };
    return new LawPlot(
        focus,
        {"sizeLaw", LawPlot::tr("Distance, m. The line is 1 / √distance."), LawPlot::tr("Droplet width, cm"),
         [](const Stamp& droplet) { return QPointF(droplet.distance, 100 * droplet.width); },
         [&focus, radius](double distance) {
             return 100 * radius() * dropletWidthAt(focus.document().burst, distance / radius());
         },
         [&focus, radius] { return QCPRange(0.5 * radius(), 1.05 * focus.document().burst.dropletReach * radius()); }});
}

QWidget* createShapePlot(BurstFocus& focus)
{
    return new LawPlot(
        focus, {"shapeLaw", LawPlot::tr("Impact angle, °. The line is its sine."), LawPlot::tr("Width / length"),
                [](const Stamp& droplet) { return QPointF(*droplet.impactAngle, droplet.width / droplet.length); },
                [](double degrees) { return std::sin(qDegreesToRadians(degrees)); }, [] { return QCPRange(0, 93); }});
}

} // namespace playbench::splat
