#include "views/track/score_overlay.h"

#include "views/common/label_of.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/track/star_art.h"

#include <QLocale>

namespace playbench::track {
namespace {

void paintScore(QPainter& painter, const QRect& area, const Score& score, int feverCombo)
{
    constexpr double gaugeWidth = 130;
    const QString combo = Playtest::tr("Combo %L1 · %L2%").arg(score.combo).arg(100 * score.accuracy(), 0, 'f', 1);
    const QString figures = score.fever ? Playtest::tr("Fever · %1").arg(combo) : combo;
    const QFontMetricsF metrics(scaledFont(1));
    QRectF plate(0, 0, std::max(gaugeWidth, metrics.horizontalAdvance(figures)), (2.8 * metrics.height()) + 8);
    plate.moveTopRight(area.topRight());
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().stage, 0.85));
    painter.drawRoundedRect(plate.adjusted(-6, -3, 6, 5), 4, 4);

    painter.setPen(score.fever ? legible(theme().yellow) : theme().text);
    painter.setFont(scaledFont(1.8, QFont::Bold));
    painter.drawText(area, Qt::AlignRight, QLocale().toString(static_cast<qlonglong>(score.points)));
    const QRect below = area.adjusted(0, painter.fontMetrics().height(), 0, 0);
    painter.setFont(scaledFont(1));
    painter.drawText(below, Qt::AlignRight, figures);

    QRectF gauge(below.right() - gaugeWidth, below.top() + painter.fontMetrics().height() + 4, gaugeWidth, 4);
    painter.fillRect(gauge, theme().raised);
    gauge.setWidth(gaugeWidth * std::min(1.0, static_cast<double>(score.combo) / feverCombo));
    painter.fillRect(gauge, score.fever ? theme().yellow : theme().accent);
}

void paintGrade(QPainter& painter, const QRect& area, const Judgement& latest, double time)
{
    constexpr double shownSeconds = 0.75;
    const QString grade = labelOf(latest.grade);
    painter.setPen(withAlpha(legible(colourOf(latest.grade)), 2 * (1 - ((time - latest.time) / shownSeconds))));
    painter.setFont(scaledFont(1.8, QFont::Bold));
    painter.drawText(area, Qt::AlignHCenter,
                     latest.grade == Grade::Miss
                         ? grade
                         : Playtest::tr("%1  %2 ms").arg(grade, QString::asprintf("%+.0f", latest.error * 1000)));
}

/// The stage's edge pulses with the beat.
void paintFever(QPainter& painter, const QRect& stage, double beat)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(theme().yellow, 0.5 - (0.35 * (beat - std::floor(beat)))), 8, Qt::SolidLine,
                        Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(stage);
}

} // namespace

void paintPlaytest(QPainter& painter, const QRect& stage, const Playtest& playtest, const TrackPlayback& playback)
{
    constexpr int margin = 12;
    const QRect area = stage.adjusted(margin, margin, -margin, -margin);
    const Playtest::Results& results = playtest.results();
    painter.save();
    if (playtest.countIn() > 0) {
        painter.setPen(theme().text);
        painter.setFont(scaledFont(4, QFont::Bold));
        painter.drawText(area, Qt::AlignHCenter, QString::number(playtest.countIn()));
    } else if (results.latest) {
        paintGrade(painter, area, *results.latest, playback.time());
    }
    if (playtest.mode() != Playtest::Mode::Tapping) {
        paintScore(painter, area, results.score, playback.constellation().document.judge.feverCombo);
    }
    if (results.score.fever) {
        paintFever(painter, stage, playback.track().tempo().beatAt(playback.time()));
    }
    painter.restore();
}

} // namespace playbench::track
