#include "views/cqb/order_menu.h"

#include "core/cqb/map_edits.h"
#include "views/common/text.h"

namespace playbench::cqb {

OrderMenu::OrderMenu(Playback& playback, Int2 tile, QWidget* parent) : QMenu(parent), m_playback(playback)
{
    setAttribute(Qt::WA_DeleteOnClose);
    const auto shared = playback.moment().sharedPlan();
    const FloorPlan& plan = *shared;
    if (playback.moment().tick() > 0) {
        playback.document().playhead().pause();
        addAction(tr("From %1 on:").arg(clockText(toSeconds(playback.moment().tick()))))->setEnabled(false);
    }
    if (plan.at(tile) == Tile::Door) {
        addOrder("open", tr("Open and Clear"), {.door = tile, .by = Opening::Hand});
        addOrder("kick", tr("Kick and Clear"), {.door = tile, .by = Opening::Kick});
        addOrder("flashbang", tr("Flashbang and Clear"), {.door = tile, .by = Opening::Flashbang});
        addOrder("c2", tr("Blow with C2 and Clear"), {.door = tile, .by = Opening::Charge});
        addOrder("urgent", tr("Clear Urgently"), {.door = tile, .by = Opening::Kick, .urgent = true});
        addSeparator();
        addForEachMember(tr("Stack Up: %1"), {.task = Task::Stack, .door = tile});
    } else if (isGround(plan.at(tile))) {
        addForEachMember(tr("Move Here: %1"), {.task = Task::Move, .to = Vec2(tile)});
    }
    addSeparator();
    addOrder("building", tr("Clear the Whole Building"), {});
    if (plan.at(tile) == Tile::Door) {
        addRemoval(plan.doorAt(tile));
        addFitting(tile);
    }
}

void OrderMenu::addOrder(const QString& name, const QString& text, Order order)
{
    if (order.unit.empty() && !m_playback.source().squad.empty()) {
        order.unit = m_playback.source().nameOf(0);
    }
    QAction* action = addAction(text, this, [&playback = m_playback, order] { playback.give(order); });
    action->setObjectName("order:" + name);
}

void OrderMenu::addForEachMember(const QString& text, Order order)
{
    for (int member = 0; member < std::ssize(m_playback.source().squad); ++member) {
        order.unit = m_playback.source().nameOf(member);
        addOrder(QStringLiteral("member%1").arg(member), text.arg(plainButtonText(toQString(order.unit))), order);
    }
}

void OrderMenu::addRemoval(int door)
{
    const auto isAtTheDoor = [plan = m_playback.moment().sharedPlan(), door](const Order& order) {
        return order.task != Task::Move && order.door && plan->doorAt(*order.door) == door;
    };
    addSeparator();
    QAction* action =
        addAction(tr("Remove This Door's Orders"), this, [&document = m_playback.document(), isAtTheDoor] {
            document.select({});
            document.change<Document>(tr("Remove Orders"),
                                      [&](Document& next) { std::erase_if(next.orders, isAtTheDoor); });
        });
    action->setObjectName("order:remove");
    action->setEnabled(std::ranges::any_of(m_playback.source().orders, isAtTheDoor));
}

void OrderMenu::addFitting(Int2 tile)
{
    QAction* action = addAction(tr("Set Handle and Swing"), this, [&document = m_playback.document(), tile] {
        std::optional<std::size_t> index;
        if (document.change<Document>(tr("Fit Door"), [&](Document& next) { index = fitDoor(next, tile); }) && index) {
            document.select(itemPath("doors", *index));
        }
    });
    action->setObjectName("order:fitting");
}

} // namespace playbench::cqb
