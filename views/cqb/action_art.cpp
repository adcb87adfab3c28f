#include "views/cqb/action_art.h"

#include "core/base/exact_math.h"
#include "views/common/theme.h"
#include "views/cqb/plan_art.h"

namespace playbench::cqb {
namespace {

constexpr int raysInACone = 480;
constexpr std::size_t footprintsInATrail = 90;
constexpr std::size_t footprintsInAForecast = 1800;
constexpr int shotTicks = 7;
constexpr int bangTicks = 30;

QPen roundPen(QColor colour, double width, Qt::PenStyle style = Qt::SolidLine)
{
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

QPolygonF sightPolygon(const Terrain& terrain, Vec2 eye, double middleDegrees, double wholeDegrees, double range)
{
    QPolygonF polygon{toPoint(eye)};
    for (int ray = 0; ray <= raysInACone; ++ray) {
        const double degrees = middleDegrees + (wholeDegrees * ((static_cast<double>(ray) / raysInACone) - 0.5));
        polygon.append(toPoint(terrain.endOfSight(eye, eye + (exact::directionDegrees(degrees) * range))));
    }
    return polygon;
}

void paintLine(QPainter& painter, Vec2 from, std::span<const Vec2> points)
{
    QPolygonF line{toPoint(from)};
    for (const Vec2 point : points) {
        line.append(toPoint(point));
    }
    painter.drawPolyline(line);
}

void paintTrail(QPainter& painter, const Simulation& run, int member, std::size_t first, std::size_t end)
{
    QPolygonF trail;
    for (std::size_t i = first; i < end; ++i) {
        const QPointF point = toPoint(run.footprints()[i][member]);
        if (trail.empty() || point != trail.back()) {
            trail.append(point);
        }
    }
    painter.drawPolyline(trail);
}

void paintEntryMarks(QPainter& painter, const Simulation& moment, const Entry& entry)
{
    const double radius = moment.world().bodyRadius();
    painter.setBrush(Qt::NoBrush);
    if (!entry.arc.empty() && entry.stage < Stage::Enter) {
        painter.setPen(roundPen(withAlpha(theme().yellow, 0.85), 1.3));
        paintLine(painter, entry.arc.front(), entry.arc);
        painter.setPen(roundPen(withAlpha(theme().yellow, 0.6), 0.7, Qt::DotLine));
        painter.drawLine(toPoint(moment.world().actors()[entry.crew.lead()].position), toPoint(entry.doorway.mouth));
    }
    for (const int member : entry.crew) {
        const std::optional<Vec2> spot = entry.stage == Stage::Stack ? entry.posts[member].spot : entry.corners[member];
        if (spot) {
            painter.setPen(roundPen(colourOf(moment, member), 1, Qt::DashLine));
            painter.drawEllipse(toPoint(*spot), radius, radius);
        }
    }
}

/// About the origin, facing +x. The three kinds differ in shape as well as in colour.
void paintBody(QPainter& painter, const Actor& actor, bool isMember, QColor colour, double radius)
{
    if (isArmed(actor.bearing)) {
        painter.setPen(roundPen(actor.bearing == Bearing::Stunned ? theme().disabledText : theme().text, 2.6));
        painter.drawLine(QPointF(0, 0), QPointF(radius * 1.65, 0));
    }
    const bool isHarmless = actor.isLying || actor.bearing == Bearing::Surrendered;
    const double size = radius - 0.6;
    painter.setPen(roundPen(isHarmless ? colour : theme().stage, isHarmless ? 1.6 : 1.2));
    painter.setBrush(isHarmless ? mixed(colour, theme().stage, 0.75) : colour);
    if (isMember) {
        painter.drawEllipse(QPointF(), size, size);
    } else if (actor.bearing == Bearing::Calm) {
        painter.drawRoundedRect(QRectF(-size, -size, 2 * size, 2 * size).adjusted(1, 1, -1, -1), 4, 4);
    } else {
        painter.drawPolygon(QPolygonF({{radius + 1, 0}, {0, radius + 1}, {-radius - 1, 0}, {0, -radius - 1}}));
    }
}

/// About the origin, upright.
void paintBadge(QPainter& painter, const Actor& actor, std::optional<int> member, QColor colour)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(colour, 1.3));
    if (actor.isDown()) {
        painter.drawLine(QLineF(-3, -3, 3, 3));
        painter.drawLine(QLineF(-3, 3, 3, -3));
    } else if (actor.bearing == Bearing::Arrested) {
        painter.drawEllipse(QPointF(-2.4, 0), 2, 2);
        painter.drawEllipse(QPointF(2.4, 0), 2, 2);
    } else if (actor.bearing == Bearing::Stunned) {
        painter.setPen(roundPen(theme().yellow, 1.6, Qt::DotLine));
        painter.drawEllipse(QPointF(), 13, 13);
    } else if (member) {
        QFont font = scaledFont(1, QFont::Bold);
        font.setPixelSize(11);
        painter.setFont(font);
        painter.setPen(inkOn(colour));
        painter.drawText(QRectF(-9, -9, 18, 18), Qt::AlignCenter, QString::number(*member + 1));
    }
}

void paintActor(QPainter& painter, const Simulation& moment, int index)
{
    constexpr double unnoticedOpacity = 0.45;
    const World& world = moment.world();
    const Actor& actor = world.actors()[index];
    const bool isMember = index < world.squadSize();
    const std::vector<int>& known = moment.doctrine().team().knownIndex;
    const bool isNoticed = isMember || moment.tick() == 0 || (index < std::ssize(known) && known[index] != nobody);
    const QColor colour = colourOf(moment, index);
    painter.save();
    painter.setOpacity(isNoticed ? 1 : unnoticedOpacity);
    painter.translate(toPoint(actor.position));
    painter.save();
    painter.rotate(exact::toDegrees(exact::angleOf(actor.facing)));
    paintBody(painter, actor, isMember, colour, world.bodyRadius());
    painter.restore();
    paintBadge(painter, actor, isMember ? std::optional(index) : std::nullopt, colour);
    painter.restore();
}

void paintGrenade(QPainter& painter, const Grenade& grenade, int tick)
{
    constexpr double shareInFlight = 0.4;
    const double firstLeg = glm::distance(grenade.from, grenade.via);
    const double secondLeg = glm::distance(grenade.via, grenade.to);
    const double share = (tick - grenade.thrownTick) / (shareInFlight * (grenade.bangTick - grenade.thrownTick));
    // It is drawn a little short, so that it does not vanish under whoever it was thrown at.
    const double flown = std::min(share * (firstLeg + secondLeg), std::max(firstLeg, firstLeg + secondLeg - 14));
    const Vec2 position = flown < firstLeg
                              ? glm::mix(grenade.from, grenade.via, flown / firstLeg)
                              : glm::mix(grenade.via, grenade.to, (flown - firstLeg) / std::max(secondLeg, 1.0));
    painter.setPen(roundPen(theme().stage, 1));
    painter.setBrush(theme().yellow);
    painter.drawEllipse(toPoint(position), 3.5, 3.5);
}

void paintEffect(QPainter& painter, const Simulation& moment, const Event& event)
{
    const double age = moment.tick() - event.tick;
    const QPointF place = toPoint(Vec2(event.place));
    painter.setBrush(Qt::NoBrush);
    if (event.type == EventType::Shot && age < shotTicks) {
        const Actor& shooter = moment.world().actors()[event.actor];
        painter.setPen(roundPen(withAlpha(emphasised(colourOf(moment, event.actor), 0.4), 1 - (age / shotTicks)), 1.4));
        painter.drawLine(toPoint(shooter.position + (shooter.facing * moment.world().bodyRadius() * 1.65)), place);
    } else if (event.type == EventType::Hit && age < 2 * shotTicks) {
        painter.setPen(roundPen(withAlpha(theme().text, 1 - (age / (2 * shotTicks))), 1.5));
        painter.drawEllipse(place, 11 + (age / 3), 11 + (age / 3));
    } else if (event.type == EventType::Bang ||
               (event.type == EventType::Open && event.detailAs<Opening>() == Opening::Charge)) {
        const WorldParameters& world = moment.document().world;
        const double radius = std::max(1.0, event.type == EventType::Bang ? world.flashRadius : world.chargeRadius);
        QRadialGradient glare(place, radius);
        glare.setColorAt(0, withAlpha(theme().isDark() ? Qt::white : theme().orange, 1 - (age / bangTicks)));
        glare.setColorAt(1, withAlpha(theme().yellow, 0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(glare);
        painter.drawPolygon(sightPolygon(moment.world().terrain(), Vec2(event.place), 0, 360, radius));
    }
}

} // namespace

QColor memberColour(int member)
{
    return member == 0 ? theme().sky : theme().green;
}

QColor colourOf(const Simulation& run, int actor)
{
    if (actor < run.world().squadSize()) {
        return memberColour(actor);
    }
    return run.world().actors()[actor].isCivilian ? theme().pink : theme().vermilion;
}

std::vector<Event> recentEvents(const Simulation& moment, int ticks)
{
    std::vector<Event> events;
    for (std::size_t i = moment.events().size(); i > 0 && moment.events()[i - 1].tick > moment.tick() - ticks; --i) {
        events.push_back(moment.events()[i - 1]);
    }
    return events;
}

void paintCones(QPainter& painter, const Simulation& moment)
{
    const World& world = moment.world();
    painter.setPen(Qt::NoPen);
    for (int member = 0; member < world.squadSize(); ++member) {
        const Actor& actor = world.actors()[member];
        if (actor.isDown()) {
            continue;
        }
        QRadialGradient light(toPoint(actor.position), world.eyesight().range);
        light.setColorAt(0, withAlpha(colourOf(moment, member), 0.3));
        light.setColorAt(1, withAlpha(colourOf(moment, member), 0.06));
        painter.setBrush(light);
        painter.drawPolygon(sightPolygon(world.terrain(), actor.position,
                                         exact::toDegrees(exact::angleOf(actor.facing)),
                                         moment.document().world.viewCone, world.eyesight().range));
    }
}

void paintWays(QPainter& painter, const Simulation& moment)
{
    const std::size_t footprints = moment.footprints().size();
    for (int member = 0; member < moment.world().squadSize(); ++member) {
        const QColor colour = colourOf(moment, member);
        painter.setPen(roundPen(withAlpha(colour, 0.5), 1.4));
        paintTrail(painter, moment, member, footprints - std::min(footprints, footprintsInATrail), footprints);
        if (const Actor& actor = moment.world().actors()[member]; actor.phase != Phase::Pie) {
            painter.setPen(roundPen(colour, 1.4, Qt::DotLine));
            paintLine(painter, actor.position, moment.doctrine().team().members[member].walk.rest());
        }
    }
    if (const Entry* entry = moment.doctrine().entry()) {
        paintEntryMarks(painter, moment, *entry);
    }
}

void paintForecast(QPainter& painter, const Simulation& finished)
{
    for (int member = 0; member < finished.world().squadSize(); ++member) {
        painter.setPen(roundPen(withAlpha(colourOf(finished, member), 0.45), 1.2));
        paintTrail(painter, finished, member, 0, std::min(finished.footprints().size(), footprintsInAForecast));
    }
}

void paintActors(QPainter& painter, const Simulation& moment)
{
    for (const bool isLying : {true, false}) {
        for (int index = 0; index < std::ssize(moment.world().actors()); ++index) {
            if (moment.world().actors()[index].isLying == isLying) {
                paintActor(painter, moment, index);
            }
        }
    }
    for (const Grenade& grenade : moment.world().grenades()) {
        paintGrenade(painter, grenade, moment.tick());
    }
    for (const Event& event : recentEvents(moment, bangTicks)) {
        paintEffect(painter, moment, event);
    }
}

void paintGhost(QPainter& painter, const History& ghost, int tick, double radius)
{
    constexpr int trailTicks = footprintsInATrail * Simulation::ticksBetweenFootprints;
    for (int member = 0; member < ghost.squadSize; ++member) {
        const QColor colour = emphasised(memberColour(member), 0.5);
        QPolygonF trail;
        for (int past = tick; past >= std::max(0, tick - trailTicks); past -= Simulation::ticksBetweenFootprints) {
            trail.append(toPoint(ghost.at(past).members[member].position()));
        }
        painter.setPen(roundPen(withAlpha(colour, 0.45), 1, Qt::DashLine));
        painter.drawPolyline(trail);
        const History::Stance& stance = ghost.at(tick).members[member];
        painter.setPen(roundPen(withAlpha(colour, 0.85), 1.2));
        painter.setBrush(withAlpha(colour, 0.22));
        painter.drawEllipse(toPoint(stance.position()), radius, radius);
        painter.drawLine(toPoint(stance.position()),
                         toPoint(stance.position() + (exact::direction(stance.facing) * radius * 1.65)));
    }
}

void paintDrawnPath(QPainter& painter, Vec2 from, std::span<const Vec2> places, QColor colour)
{
    QPolygonF line{toPoint(from)};
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const Vec2 place : places) {
        line.append(toPoint(toPixels(place)));
        painter.drawEllipse(line.back(), 3, 3);
    }
    painter.setPen(roundPen(withAlpha(colour, 0.7), 2));
    painter.drawPolyline(line);
}

} // namespace playbench::cqb
