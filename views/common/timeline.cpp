#include "views/common/timeline.h"

#include "views/common/key_pointer.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/common/wheel_zoom.h"

#include <QPainter>
#include <QToolTip>

namespace playbench {
namespace {

constexpr double timelineEndMargin = 8;
constexpr double shortestSpan = 0.25;

/// The least round number of seconds that is at least this long.
double roundInterval(double seconds)
{
    for (const double interval :
         {0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0}) {
        if (interval >= seconds) {
            return interval;
        }
    }
    return 600 * std::exp2(std::ceil(std::log2(seconds / 600)));
}

} // namespace

Timeline::Timeline(Playhead& playhead, int gutterWidth)
    : m_playhead(playhead), m_gutterWidth(gutterWidth), m_firstTime(playhead.start())
{
    setMinimumSize(gutterWidth + 120, 3 * rulerHeight);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Timeline"));
    new KeyPointer(this);
    connect(&playhead, &Playhead::moved, this, &Timeline::followPlayhead);
    connect(&playhead, &Playhead::rangeChanged, this, [this] { scrollTo(m_firstTime); });
}

double Timeline::span() const
{
    return std::max(shortestSpan, std::min(m_span, m_playhead.end() - m_playhead.start()));
}

double Timeline::pixelsPerSecond() const
{
    return (width() - m_gutterWidth - (2 * timelineEndMargin)) / span();
}

double Timeline::xOf(double time) const
{
    return m_gutterWidth + timelineEndMargin + ((time - m_firstTime) * pixelsPerSecond());
}

double Timeline::timeAt(double x) const
{
    return m_firstTime + ((x - m_gutterWidth - timelineEndMargin) / pixelsPerSecond());
}

QRectF Timeline::lanesArea() const
{
    return QRectF(rect()).adjusted(m_gutterWidth, rulerHeight, 0, 0);
}

void Timeline::setSpan(double seconds)
{
    m_span = std::max(seconds, shortestSpan);
    scrollTo(m_firstTime);
}

void Timeline::scrollTo(double firstTime)
{
    m_firstTime = std::max(m_playhead.start(), std::min(firstTime, m_playhead.end() - span()));
    update();
}

void Timeline::followPlayhead(double time)
{
    constexpr double leadShare = 0.1;
    const bool isScrubbing = underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton;
    if (isScrubbing) {
        scrollTo(std::clamp(m_firstTime, time - span(), time));
    } else if (time < m_firstTime || time > m_firstTime + span()) {
        scrollTo(time - (leadShare * span()));
    }
    update();
}

bool Timeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(helpAt(help->pos())), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF lanes = lanesArea();
    painter.setFont(scaledFont(0.9));
    painter.fillRect(rect(), theme().panel);
    painter.fillRect(lanes, theme().field);
    const auto paintPart = [&](void (Timeline::*paint)(QPainter&, const QRectF&), const QRectF& area) {
        painter.save();
        painter.setClipRect(area);
        painter.setPen(theme().mutedText);
        (this->*paint)(painter, area);
        painter.restore();
    };
    paintPart(&Timeline::paintGutter, {0, lanes.top(), lanes.left(), lanes.height()});
    paintPart(&Timeline::paintRuler, {lanes.left(), 0, lanes.width(), lanes.top()});
    paintPart(&Timeline::paintLanes, lanes);
    painter.setClipRect(rect().adjusted(m_gutterWidth, 0, 0, 0));
    paintPlayhead(painter);
}

void Timeline::paintRuler(QPainter& painter, const QRectF& /*area*/)
{
    constexpr double markSpacing = 70;
    const double interval = roundInterval(markSpacing / pixelsPerSecond());
    const int decimals = static_cast<int>(std::max(0.0, std::ceil(-std::log10(interval) - 1e-9)));
    for (auto mark = static_cast<qint64>(std::floor(m_firstTime / interval)); mark * interval < lastVisibleTime();
         ++mark) {
        paintRulerMark(painter, mark * interval, clockText(mark * interval, decimals));
    }
}

void Timeline::paintRulerMark(QPainter& painter, double time, const QString& label) const
{
    const double x = std::round(xOf(time));
    painter.fillRect(QRectF(x, rulerHeight / 3.0, 1, rulerHeight), theme().disabledText);
    if (x + 4 >= m_gutterWidth && x + 4 + painter.fontMetrics().horizontalAdvance(label) <= width()) {
        painter.drawText(QPointF(x + 4, rulerHeight - 5), label);
    }
}

void Timeline::paintPlayhead(QPainter& painter) const
{
    const double x = xOf(m_playhead.time());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(x - 0.75, 0, 1.5, height()), theme().text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().text);
    painter.drawPolygon(QPolygonF({{x - 5, 0}, {x + 5, 0}, {x, 7}}));
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    const double x = event->position().x();
    const double anchor = timeAt(x - event->angleDelta().x());
    setSpan(span() / zoomFactor(*event));
    scrollTo(m_firstTime + anchor - timeAt(x));
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    m_lastPointerX = event->position().x();
    if (event->button() == Qt::LeftButton && m_lastPointerX >= m_gutterWidth) {
        m_playhead.seek(timeAt(m_lastPointerX));
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_playhead.seek(timeAt(x));
    } else {
        scrollTo(m_firstTime + timeAt(m_lastPointerX) - timeAt(x));
    }
    m_lastPointerX = x;
}

} // namespace playbench
