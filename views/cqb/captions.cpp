#include "views/cqb/captions.h"

#include "core/base/path.h"
#include "views/common/theme.h"
#include "views/cqb/action_art.h"
#include "views/cqb/plan_art.h"
#include "views/cqb/wording.h"

namespace playbench::cqb {
namespace {

constexpr int speechTicks = 80;
constexpr int widestCaption = 260;
/// Below this zoom only the squad is named.
constexpr double leastScaleForNames = 0.5;

/// Puts each caption at the first place near its anchor that hides the least of bodies and earlier captions.
class CaptionLayout {
public:
    CaptionLayout(QPainter& painter, const QRectF& stage) : m_painter(painter), m_stage(stage) {}

    void keepFree(const QRectF& area) { m_taken.push_back(area); }

    void add(const QString& fullText, const QRectF& anchor, QColor ink, QColor paper, bool prefersAbove)
    {
        if (!m_stage.intersects(anchor)) {
            return;
        }
        const QString text = m_painter.fontMetrics().elidedText(fullText, Qt::ElideRight, widestCaption);
        const QSizeF size(m_painter.fontMetrics().horizontalAdvance(text) + 10, m_painter.fontMetrics().height() + 2);
        const QRectF box = freePlace(size, anchor, prefersAbove ? -1 : 1);
        keepFree(box);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(paper);
        m_painter.drawRoundedRect(box, 4, 4);
        m_painter.setPen(ink);
        m_painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
    }

private:
    [[nodiscard]] double overlapAt(const QRectF& box) const
    {
        double area = 0;
        for (const QRectF& taken : m_taken) {
            const QRectF shared = taken & box;
            area += shared.width() * shared.height();
        }
        return area;
    }

    [[nodiscard]] QRectF freePlace(QSizeF size, const QRectF& anchor, double down) const
    {
        const double beside = ((anchor.width() + size.width()) / 2) + 4;
        const double slide = (size.width() - anchor.width()) / 2;
        const double close = down * (((anchor.height() + size.height()) / 2) + 3);
        const double distant = close + (down * (size.height() + 2));
        const auto boxAt = [&](QPointF offset) {
            const QPointF wanted = anchor.center() + offset - QRectF({}, size).center();
            return QRectF({qMax(m_stage.left(), qMin(wanted.x(), m_stage.right() - size.width())),
                           qMax(m_stage.top(), qMin(wanted.y(), m_stage.bottom() - size.height()))},
                          size);
        };
        const std::array<QPointF, 11> offsets{{{0, close},
                                               {-slide, close},
                                               {slide, close},
                                               {-beside, 0},
                                               {beside, 0},
                                               {-beside, close},
                                               {beside, close},
                                               {0, distant},
                                               {0, -close},
                                               {-slide, -close},
                                               {0, -distant}}};
        return boxAt(std::ranges::min(offsets, {}, [&](QPointF offset) { return overlapAt(boxAt(offset)); }));
    }

    QPainter& m_painter;
    QRectF m_stage;
    std::vector<QRectF> m_taken;
};

QRectF screenBox(const Canvas& canvas, Vec2 centre, double radius)
{
    return {canvas.toScreen(toPoint(centre - radius)), canvas.toScreen(toPoint(centre + radius))};
}

QString captionOf(const Simulation& moment, int index)
{
    const Actor& actor = moment.world().actors()[index];
    QString name = toQString(moment.nameOf(index));
    if (index < moment.world().squadSize()) {
        return actor.phase == Phase::Idle ? name : name + " · " + labelOf(actor.phase);
    }
    if (actor.bearing == Bearing::Calm) {
        return name;
    }
    const bool showsBehaviour = actor.bearing == Bearing::Armed && !moment.document().recording;
    return name + " · " + (showsBehaviour ? labelOf(actor.behaviour) : labelOf(actor.bearing));
}

void addOrders(CaptionLayout& layout, const Canvas& canvas, const Simulation& moment, const std::string& selection)
{
    const std::vector<Order>& orders = moment.document().orders;
    for (std::size_t index = 0; index < orders.size(); ++index) {
        const Order& order = orders[index];
        const bool isSelected = itemIndex("orders", selection) == index;
        const auto place = order.task == Task::Move ? order.to : std::optional<Vec2>(order.door);
        if (place && (isSelected || moment.tick() == 0)) {

            layout.add(Wording::orderBadge(order, index), screenBox(canvas, toPixels(*place), 10), theme().stage,
                       isSelected ? theme().text : theme().warning, true);
        }
    }
}

} // namespace

void paintCaptions(QPainter& painter, const Canvas& canvas, const Simulation& moment, const std::string& selection)
{
    const World& world = moment.world();
    const auto bodyOf = [&](int actor) {
        return screenBox(canvas, world.actors()[actor].position, world.bodyRadius());
    };
    const int named = canvas.scale() < leastScaleForNames ? world.squadSize() : static_cast<int>(world.actors().size());
    painter.setFont(scaledFont(0.9));
    CaptionLayout layout(painter, canvas.rect().adjusted(2, 2, -2, -2));
    for (int actor = 0; actor < named; ++actor) {
        layout.keepFree(bodyOf(actor));
    }
    if (const Entry* entry = moment.doctrine().entry()) {
        layout.keepFree(screenBox(canvas, entry->doorway.point(0, entry->doorway.depth / 2), entry->doorway.halfWidth));
    }
    for (int actor = 0; actor < named; ++actor) {
        layout.add(captionOf(moment, actor), bodyOf(actor), legible(colourOf(moment, actor)),
                   withAlpha(theme().stage, 0.85), false);
    }
    addOrders(layout, canvas, moment, selection);
    std::array<bool, largestSquad> hasSpoken{};
    for (const Event& event : recentEvents(moment, speechTicks)) {
        const QString speech = Wording::speech(moment, event);
        if (!speech.isEmpty() && !std::exchange(hasSpoken[event.actor], true)) {
            layout.add(speech, bodyOf(event.actor), theme().stage, withAlpha(theme().text, 0.92), true);
        }
    }
}

} // namespace playbench::cqb
