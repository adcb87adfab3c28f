#include "views/track/playtest_panel.h"

#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/track/input_latency.h"
#include "views/track/star_art.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace playbench::track {
namespace {

class ErrorHistogram : public QWidget {
public:
    explicit ErrorHistogram(const TrackSession& session) : m_session(session)
    {
        setObjectName("playtest:histogram");
        setAccessibleName(PlaytestPanel::tr("Hit errors"));
        setMinimumHeight(56);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const JudgeSettings& judge = m_session.playback.constellation().document.judge;
        QPainter painter(this);
        painter.setFont(scaledFont(0.9));
        const QRectF bars = QRectF(rect()).adjusted(0, 0, 0, -painter.fontMetrics().height());
        painter.fillRect(bars, theme().field);
        paintBars(painter, bars, judge);
        painter.fillRect(QRectF(bars.center().x(), bars.top(), 1, bars.height()), theme().mutedText);
        painter.setPen(theme().mutedText);
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, PlaytestPanel::tr("%L1 ms early").arg(judge.good));
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, PlaytestPanel::tr("%L1 ms late").arg(judge.good));
    }

private:
    void paintBars(QPainter& painter, const QRectF& area, const JudgeSettings& judge) const
    {
        constexpr int binCount = 27;
        std::array<int, binCount> counts{};
        for (const double error : m_session.playtest.results().errors) {
            ++counts[std::clamp(static_cast<int>((error / judge.good + 1) / 2 * binCount), 0, binCount - 1)];
        }
        const double most = std::max(3, std::ranges::max(counts));
        for (int bin = 0; bin < binCount; ++bin) {
            const double error = std::abs((2 * (bin + 0.5) / binCount) - 1) * judge.good;
            const double height = std::max(2.0, (area.height() - 2) * counts[bin] / most);
            const double width = area.width() / binCount;
            painter.fillRect(QRectF(area.left() + (bin * width), area.bottom() - height, width - 1, height),
                             withAlpha(colourOf(gradeFor(judge, error)), counts[bin] > 0 ? 1 : 0.4));
        }
    }

    const TrackSession& m_session;
};

} // namespace

PlaytestPanel::PlaytestPanel(TrackSession& session, const Commands& commands)
    : ScrollingColumn(tr("Playtest")),
      m_playtest(session.playtest),
      m_summary(mutedLabel()),
      m_histogram(new ErrorHistogram(session)),
      m_latency(numberField("playtest:latency", tr("Latency"), {-mostInputLatency, mostInputLatency, 5, tr("ms")}, 0,
                            setInputLatency)),
      m_adopt(new QPushButton(tr("Centre")))
{
    m_summary->setObjectName("playtest:summary");
    m_summary->setWordWrap(true);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_latency->setToolTip(
        tr("Your latency: how much earlier each press counts. It is kept with you, not with the track."));
    m_adopt->setObjectName("playtest:centre");
    m_adopt->setToolTip(tr("Set your latency so that these hits would have been on time."));
    m_adopt->setFocusPolicy(Qt::TabFocus);
    column().addWidget(
        buttonsFor(commands, {"track.playtest", "track.autoplay", "track.calibrate"}, Qt::ToolButtonTextOnly));
    column().addWidget(m_summary);
    column().addWidget(m_histogram, 1);
    column().addWidget(inEqualShares({mutedLabel(tr("Latency")), m_latency, m_adopt}));
    refresh();
    connect(&m_playtest, &Playtest::resultsChanged, this, &PlaytestPanel::refresh);
    connect(m_adopt, &QPushButton::clicked, this, [this] {
        setInputLatency(std::round(m_playtest.results().latency + medianOf(m_playtest.results().errors)));
        refresh();
    });
}

void PlaytestPanel::refresh()
{
    const Playtest::Results& results = m_playtest.results();
    const Score& score = results.score;
    QString text = tr("P plays from the playhead. Press F or J as the satellite reaches each marker.");
    if (results.latest) {
        text = tr("%L1% · best combo %L2").arg(100 * score.accuracy(), 0, 'f', 1).arg(score.bestCombo);
        text += results.errors.empty()
                    ? QString()
                    : tr(" · median %1 ms").arg(QString::asprintf("%+.0f", medianOf(results.errors)));
        text += '\n' + tr("%L1 perfect, %L2 great, %L3 good, %L4 missed")
                           .arg(score.grades[0])
                           .arg(score.grades[1])
                           .arg(score.grades[2])
                           .arg(score.grades[3]);
    }
    m_summary->setText(text);
    m_adopt->setEnabled(!results.errors.empty());
    m_latency->showNumber(m_playtest.mode() == Playtest::Mode::Off ? inputLatency() : results.latency);
    m_histogram->update();
}

} // namespace playbench::track
