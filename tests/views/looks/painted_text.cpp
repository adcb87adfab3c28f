#include "tests/views/looks/painted_text.h"

#include <QPaintEngine>
#include <QPainter>

namespace playbench::test {
namespace {

class TextEngine : public QPaintEngine {
public:
    TextEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*picture*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    using QPaintEngine::drawPolygon;

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        QColor colour = painter()->pen().color();
        colour.setAlphaF(colour.alphaF() * static_cast<float>(painter()->opacity()));
        const QRectF box(baseline.x(), baseline.y() - item.ascent(), item.width(), item.ascent() + item.descent());
        if (!item.text().trimmed().isEmpty()) {
            runs.append({item.text(), painter()->combinedTransform().mapRect(box), colour});
        }
    }

    QList<PaintedText> runs;
};

class TextDevice : public QPaintDevice {
public:
    explicit TextDevice(QSize size) : m_like(size, QImage::Format_Mono) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &m_engine; }
    [[nodiscard]] const QList<PaintedText>& runs() const { return m_engine.runs; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric asked) const override
    {
        switch (asked) {
        case PdmWidth:
            return m_like.width();
        case PdmHeight:
            return m_like.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return qRound(devicePixelRatioFScale());
        default:
            return m_like.logicalDpiX();
        }
    }

private:
    QImage m_like;
    mutable TextEngine m_engine;
};

} // namespace

QList<PaintedText> textPaintedBy(QWidget& widget)
{
    TextDevice device(widget.size());
    widget.render(&device, {}, {}, {});
    return device.runs();
}

} // namespace playbench::test
