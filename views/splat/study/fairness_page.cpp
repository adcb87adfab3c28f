#include "core/splat/study/open_floor.h"
#include "views/common/field_editor.h"
#include "views/common/plot.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/splat/radius_field.h"
#include "views/splat/study/studies.h"

namespace playbench::splat {
namespace {

constexpr int fairnessSeeds = 2000;
constexpr int fairnessBins = 61;

/// A histogram of the area that a bomb paints on open floor, over many seeds.
class FairnessPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FairnessPage)

public:
    FairnessPage(const BurstFocus& focus, Thrower& thrower)
        : m_focus(focus),
          m_radius(radiusField("fairness:radius", [this](double /*radius*/) { measure(); })),
          m_summary(plainLabel(tr("Throwing…"))),
          m_plot(new Plot),
          m_bars(new QCPBars(m_plot->xAxis, m_plot->yAxis))
    {
        m_summary->setObjectName("fairnessSummary");
        m_summary->setWordWrap(true);
        m_plot->setObjectName("fairness");
        m_plot->setAccessibleName(tr("Painted area by seed"));
        m_plot->setCursor(Qt::PointingHandCursor);
        m_plot->xAxis->setLabel(tr("Area painted on open floor, m². Click to try a seed that paints that much."));
        m_plot->yAxis->setLabel(tr("Seeds"));
        m_bars->setPen(Qt::NoPen);
        m_bars->setBrush(theme().sky);

        auto* top = new QHBoxLayout;
        top->setContentsMargins(10, 8, 10, 0);
        top->addWidget(m_summary, 1);
        m_radius->setToolTip(
            tr("The radius to measure. It starts as that of the selected or latest bomb, and changes no bomb."));
        m_radius->setFixedWidth(fontMetrics().horizontalAdvance("00.00 m") + 16);
        m_radius->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        top->addWidget(plainLabel(m_radius->accessibleName()));
        top->addWidget(m_radius);
        top->addWidget(plainLabel(coreText(findField(focus.playback().document().value(), "equalArea")->row->label)));
        top->addWidget(createFieldEditor(focus.playback().document(), "equalArea"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(top);
        layout->addWidget(m_plot, 1);

        focus.whileShown(*this, [this] {
            if (const double radius = m_focus.bomb().radius; std::exchange(m_focusRadius, radius) != radius) {
                m_radius->showNumber(radius);
            }
            measure();
        });
        connect(m_plot, &Plot::mousePress, this, [this, &thrower](const QMouseEvent* event) {
            const double area = m_plot->xAxis->pixelToCoord(event->position().x());
            if (!m_fairness.throws.empty()) {
                thrower.giveSeed(std::ranges::min(m_fairness.throws, {}, [area](const auto& each) {
                                     return std::abs(each.area - area);
                                 }).seed);
            }
        });
    }

private:
    void measure()
    {
        // Neither the seed nor the other bombs change the answer.
        Document shape = m_focus.document();
        shape.nextRadius.reset();
        shape.bombs = {{.radius = m_radius->number()}};
        const Value question = Value::of(std::move(shape));
        if (m_question && question == *m_question) {
            return;
        }
        m_question = question;
        m_job.start([this, question](LatestJob::Control& control) {
            const auto& document = question.as<Document>();
            return [this, fairness = measureFairness(document, document.bombs[0].radius, fairnessSeeds, [&control] {
                              return !control.isCancelled;
                          })] { showFairness(*fairness); };
        });
    }

    [[nodiscard]] QString matchText(const Fairness& fairness) const
    {
        return m_focus.document().equalArea
                   ? QString()
                   : ' ' + tr("Equal area paints as much at %L1 m.").arg(fairness.equalRadius(), 0, 'g', 3);
    }

    void showFairness(const Fairness& fairness)
    {
        m_fairness = fairness;
        const double mean = std::max(fairness.mean, 1e-9);
        const auto percentOff = [mean](const Fairness::Throw& each) { return 100 * std::abs((each.area / mean) - 1); };
        m_summary->setText(tr("%L1 seeds paint %L2 m² on average, give or take %L3%. The worst paints %L4% less and "
                              "the best %L5% more.")
                               .arg(fairnessSeeds)
                               .arg(fairness.mean, 0, 'g', 3)
                               .arg(100 * fairness.deviation / mean, 0, 'f', 1)
                               .arg(percentOff(fairness.throws.front()), 0, 'f', 1)
                               .arg(percentOff(fairness.throws.back()), 0, 'f', 1) +
                           matchText(fairness));

        // Never narrower than a fifth each way, so that a fair bomb looks like one.
        const double reach =
            1.02 * std::max({0.2 * mean, mean - fairness.throws.front().area, fairness.throws.back().area - mean});
        const double width = 2 * reach / fairnessBins;
        QList<double> middles;
        QList<double> counts(fairnessBins);
        for (int bin = 0; bin < fairnessBins; ++bin) {
            middles.append(mean - reach + ((bin + 0.5) * width));
        }
        for (const Fairness::Throw& each : fairness.throws) {
            ++counts[static_cast<int>((each.area - mean + reach) / width)];
        }
        m_bars->setData(middles, counts);
        m_bars->setWidth(0.88 * width);
        m_plot->xAxis->setRange(mean - reach, mean + reach);
        m_plot->yAxis->setRange(0, 1.08 * std::ranges::max(counts));
        m_plot->replot();
    }

    const BurstFocus& m_focus;
    double m_focusRadius = 0;
    NumberField* m_radius;
    QLabel* m_summary;
    Plot* m_plot;
    QCPBars* m_bars;
    std::optional<Value> m_question;
    Fairness m_fairness;
    LatestJob m_job{this};
};

} // namespace

QWidget* createFairness(const BurstFocus& focus, Thrower& thrower)
{
    return new FairnessPage(focus, thrower);
}

} // namespace playbench::splat
