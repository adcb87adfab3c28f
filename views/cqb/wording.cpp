#include "views/cqb/wording.h"

namespace playbench::cqb {
namespace {

QString amount(double value, const char* unit = "")
{
    const QString number = QLocale().toString(std::abs(value) < 1e-9 ? 0 : value, 'g', std::abs(value) < 1000 ? 3 : 6);
    return *unit == '\0' ? number : number + QChar::Nbsp + coreText(unit);
}

} // namespace

QString Wording::report(const Simulation& run, const Event& event)
{
    const Document& document = run.document();
    const QString name = event.otherActor() == nobody ? QString() : toQString(run.nameOf(event.other));
    switch (event.detailAs<Topic>()) {
    case Topic::Order:
        if (const Order& order = document.orders[event.other]; order.task != Task::Clear) {
            return order.task == Task::Stack ? tr("Stacking up.") : tr("Moving.");
        }
        return document.orders[event.other].door ? tr("Going to clear the room.") : tr("Going to clear the building.");
    case Topic::Contact:
        return !run.world().actors()[event.other].isCivilian ? tr("Contact, suspect %1!").arg(name)
                                                             : tr("Civilian, %1.").arg(name);
    case Topic::Flashbang:
        return tr("Flashbang out! %L1 left.").arg(event.other);
    case Topic::Arrest:
        return tr("%1 is in cuffs.").arg(name);
    case Topic::Clear:
        return tr("Clear!");
    case Topic::Secure:
        return tr("Corridor secure.");
    case Topic::Unsecure:
        return tr("Corridor no longer secure!");
    default:
        return tr("%1 is down!").arg(name);
    }
}

QString Wording::speech(const Simulation& run, const Event& event)
{
    switch (event.type) {
    case EventType::Radio:
        return report(run, event);
    case EventType::Call:
        return event.detailAs<Call>() == Call::Surrender ? tr("Police! Drop your weapon!") : tr("Get down!");
    case EventType::Blocked:
        return tr("Blocked: %1.").arg(labelOf(event.detailAs<Obstacle>()));
    default:
        return {};
    }
}

QString Wording::outcome(const Metrics& metrics)
{
    return tr("%1 at %2 · cleared %L3 · arrested %L4 · shot %L5 · at large %L6 · violations %L7")
        .arg(labelOf(metrics.outcome), clockText(metrics.duration))
        .arg(metrics.roomsCleared)
        .arg(metrics.arrests)
        .arg(metrics.suspectsDown)
        .arg(metrics.suspectsAtLarge)
        .arg(metrics.violations);
}

QString Wording::place(Vec2 at)
{
    return tr("[%1, %2]").arg(at.x).arg(at.y);
}

QString Wording::order(const Order& order)
{
    if (order.task == Task::Move) {
        return order.to ? tr("Move to %1").arg(place(*order.to)) : labelOf(order.task);
    }
    if (!order.door) {
        return order.task == Task::Clear ? tr("Clear building") : labelOf(order.task);
    }
    return (order.task == Task::Clear ? tr("Clear %1") : tr("Stack at %1")).arg(place(Vec2(*order.door)));
}

QString Wording::orderBadge(const Order& order, std::size_t index)
{
    const bool hasOwnOpening = order.task == Task::Clear && order.by != Opening::Hand;
    if (order.urgent && order.task == Task::Clear) {
        return tr("Order %1: Urgent").arg(index);
    }
    return tr("Order %1: %2").arg(index).arg(hasOwnOpening ? labelOf(order.by) : labelOf(order.task));
}

QString Wording::reading(const Reading& reading)
{
    if (reading.unit == yesOrNo) {
        return (reading.value != 0 ? tr("%1: yes") : tr("%1: no")).arg(coreText(reading.name));
    }
    const QString text = tr("%1: %2").arg(coreText(reading.name), amount(reading.value, reading.unit));
    return reading.threshold == Reading::noThreshold
               ? text
               : tr("%1 (threshold %2)").arg(text, amount(reading.threshold, reading.unit));
}

QString Wording::figure(const Measurement& measurement)
{
    return measurement.value ? amount(*measurement.value, unitOf(measurement.expectation.measure)) : tr("none");
}

QString Wording::limits(const Expectation& expectation)
{
    const auto& [measure, least, most] = expectation;
    if (least && most) {
        return least == most ? amount(*most, unitOf(measure))
                             : tr("%1 to %2").arg(amount(*least), amount(*most, unitOf(measure)));
    }
    if (least || most) {
        return least ? tr("≥ %1").arg(amount(*least, unitOf(measure))) : tr("≤ %1").arg(amount(*most, unitOf(measure)));
    }
    return tr("anything");
}

} // namespace playbench::cqb
