#include "core/splat/study/open_floor.h"
#include "views/common/field_editor.h"
#include "views/common/plot.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/splat/radius_field.h"
#include "views/splat/study/studies.h"

#include <QPushButton>

namespace playbench::splat {
namespace {

constexpr int fairnessSeeds = 2000;
constexpr int fairnessBins = 61;

/// A histogram of the area that the next bomb paints on open floor, over many seeds.
class FairnessPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FairnessPage)

public:
    FairnessPage(const BurstFocus& focus, Thrower& thrower)
        : m_focus(focus),
          m_thrower(thrower),
          m_equalise(new QPushButton),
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

        m_equalise->setObjectName("fairness:equalise");
        m_equalise->setToolTip(
            plainToolTip(tr("Ticks Equal area, and gives each bomb the radius at which it paints today's average.")));
        m_equalise->setFocusPolicy(Qt::TabFocus);
        m_equalise->hide();
        connect(m_equalise, &QPushButton::clicked, this, &FairnessPage::equalise);

        OpenDocument& document = focus.playback().document();
        NumberField* radius = nextRadiusField("fairness:radius", thrower, document);
        radius->setFixedWidth(fontMetrics().horizontalAdvance("00.000 m") + 16);
        radius->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        auto* controls = new QHBoxLayout;
        controls->addWidget(plainLabel(tr("Next bomb's radius")));
        controls->addWidget(radius);
        controls->addWidget(plainLabel(coreText(findField(document.value(), "equalArea")->row->label)));
        controls->addWidget(createFieldEditor(document, "equalArea"));
        controls->addStretch(1);
        controls->addWidget(m_equalise);
        auto* top = new QVBoxLayout;
        top->setContentsMargins(10, 8, 10, 0);
        top->addLayout(controls);
        top->addWidget(m_summary);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(top);
        layout->addWidget(m_plot, 1);

        focus.whileShown(*this, [this] { measure(); });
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
        shape.bombs = {{.radius = m_thrower.next().radius}};
        const Value question = Value::of(std::move(shape));
        if (m_question && question == *m_question) {
            return;
        }
        m_question = question;
        m_equalise->setEnabled(false);
        m_job.start([this, question](LatestJob::Control& control) {
            const auto& document = question.as<Document>();
            return [this, fairness = measureFairness(document, document.bombs[0].radius, fairnessSeeds, [&control] {
                              return !control.isCancelled;
                          })] { showFairness(*fairness); };
        });
    }

    void equalise()
    {
        m_focus.playback().document().change<Document>(tr("Make It Fair"), [this](Document& document) {
            makeFair(document, m_thrower.next().radius, m_fairness.equalRadius());
        });
    }

    static QString summaryOf(const Fairness& fairness, const Document& asked)
    {
        const double mean = std::max(fairness.mean, 1e-9);
        const double less = 100 * std::abs((fairness.throws.front().area / mean) - 1);
        const double more = 100 * std::abs((fairness.throws.back().area / mean) - 1);
        QString text = tr("%L1 seeds paint %L2 m² on average, give or take %L3%. The worst paints %L4% less and "
                          "the best %L5% more.")
                           .arg(fairnessSeeds)
                           .arg(fairness.mean, 0, 'g', 3)
                           .arg(100 * fairness.deviation / mean, 0, 'f', 1)
                           .arg(less, 0, 'f', 1)
                           .arg(more, 0, 'f', 1);
        const int density = densityForEqualArea(asked.bombs[0].radius);
        if (asked.equalArea && asked.texelsPerMetre < density && std::max(less, more) > 1) {
            text +=
                ' ' + tr("The texels are coarse for so small a bomb: for 1%, raise Ink density to %L1.").arg(density);
        }
        return text;
    }

    void showFairness(const Fairness& fairness)
    {
        m_fairness = fairness;
        m_equalise->setText(tr("Make It Fair at %L1 m").arg(fairness.equalRadius()));
        m_equalise->setEnabled(true);
        m_equalise->setVisible(!m_question->as<Document>().equalArea);
        m_summary->setText(summaryOf(fairness, m_question->as<Document>()));

        const double mean = std::max(fairness.mean, 1e-9);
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
    const Thrower& m_thrower;
    QPushButton* m_equalise;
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
