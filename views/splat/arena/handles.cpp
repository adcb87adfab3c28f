#include "views/splat/arena/handles.h"

#include "core/splat/study/object_edits.h"
#include "views/common/theme.h"

#include <QLineF>

namespace playbench::splat {
namespace {

constexpr double gripReach = 10;
constexpr double arrowPixels = 44;

} // namespace

Handles::Handles(const SplatPlayback& playback, const OrbitCamera& camera) : m_playback(playback), m_camera(camera)
{
    connect(&playback, &SplatPlayback::replaced, this, &Handles::measure);
    connect(&document(), &OpenDocument::valueChanged, this, &Handles::measure);
    connect(&document(), &OpenDocument::selectionChanged, this, &Handles::measure);
}

void Handles::measure()
{
    m_bounds = boundsOf(document().value().as<Document>(), document().selection(), m_playback.finished().level());
    Q_EMIT changed();
}

std::vector<Handles::Grip> Handles::grips(QSizeF view) const
{
    if (!m_bounds) {
        return {};
    }
    const Vec3 centre = m_bounds->centre();
    std::vector<Grip> all{{Grip::Kind::Slide, centre}};
    for (const Vec3 direction : resizeDirectionsOf(document().selection())) {
        all.push_back({Grip::Kind::Resize, centre + (direction * m_bounds->size() / 2.0), direction});
    }
    // Arrows start beyond the sides, so that they hide no other grip.
    for (const Vec3 axis : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
        if (!m_playback.selectedBomb()) {
            all.push_back(
                {Grip::Kind::Move,
                 centre + (axis * ((m_bounds->size() / 2.0) + (arrowPixels * m_camera.metresPerPixel(centre, view)))),
                 axis});
        }
    }
    std::erase_if(all, [&](const Grip& grip) { return m_camera.metresPerPixel(grip.at, view) <= 0; });
    return all;
}

QVariantList Handles::forQml(QSizeF view) const
{
    QVariantList list;
    for (const Grip& grip : grips(view)) {
        const QPointF at = m_camera.toScreen(grip.at, view);
        const bool isArrow = grip.kind == Grip::Kind::Move;
        const Vec3 root =
            grip.at - (grip.direction * (arrowPixels * m_camera.metresPerPixel(m_bounds->centre(), view)));
        const QLineF stem(at, isArrow ? m_camera.toScreen(root, view) : at);
        const QColor axisColour =
            grip.direction.x != 0 ? theme().vermilion : (grip.direction.y != 0 ? theme().green : theme().sky);
        list.append(QVariantMap{{"at", at},
                                {"stemLength", stem.length()},
                                {"stemAngle", -stem.angle()},
                                {"isRound", grip.kind != Grip::Kind::Resize},
                                {"colour", isArrow ? axisColour : theme().text}});
    }
    return list;
}

std::optional<Handles::Grip> Handles::gripAt(QPointF pixel, QSizeF view) const
{
    std::optional<Grip> found;
    double nearest = gripReach;
    for (const Grip& grip : grips(view)) {
        if (const double distance = QLineF(m_camera.toScreen(grip.at, view), pixel).length(); distance < nearest) {
            nearest = distance;
            found = grip;
        }
    }
    return found;
}

std::string Handles::pathAt(QPointF pixel, QSizeF view) const
{
    const SplatRun& run = m_playback.present();
    const auto hit = m_camera.pick(run.level(), pixel, view);
    return hit ? splat::pathAt(run, *hit) : std::string();
}

/// Where the pointer is along the grip's line, or in its level plane. None if it looks straight along that.
std::optional<Vec3> Handles::pointOn(const Grip& grip, QPointF pixel, QSizeF view) const
{
    const Vec3 ray = m_camera.rayThrough(pixel, view);
    const Vec3 facing =
        grip.kind == Grip::Kind::Slide ? Vec3(0, 1, 0) : ray - (grip.direction * glm::dot(ray, grip.direction));
    const double approach = glm::dot(ray, facing);
    const double distance = glm::dot(grip.at - m_camera.eye(), facing) / approach;
    if (std::abs(approach) < 0.01 || distance <= 0) {
        return std::nullopt;
    }
    const Vec3 offset = m_camera.eye() + (ray * distance) - grip.at;
    return grip.kind == Grip::Kind::Slide ? offset * Vec3(1, 0, 1) : grip.direction * glm::dot(offset, grip.direction);
}

void Handles::beginDrag(const Grip& grip, QPointF pixel, QSizeF view)
{
    m_drag = {grip, document().value(), document().selection(), *m_bounds,
              pointOn(grip, pixel, view).value_or(Vec3(0))};
    document().beginGesture();
}

void Handles::drag(QPointF pixel, QSizeF view, bool snaps)
{
    if (m_drag->path != document().selection()) {
        return;
    }
    if (const auto bomb = m_playback.selectedBomb(); bomb && m_drag->grip.kind == Grip::Kind::Slide) {
        slideBomb(*bomb, pixel, view);
        return;
    }
    const auto point = pointOn(m_drag->grip, pixel, view);
    if (!point) {
        return;
    }
    // A power of ten that is a few pixels on the screen.
    const double step =
        snaps ? std::pow(10, std::round(std::log10(4 * m_camera.metresPerPixel(m_drag->grip.at, view)))) : 0.001;
    const Vec3 shift = glm::round((*point - m_drag->held) / step) * step;
    const auto& start = m_drag->start.as<Document>();
    if (m_drag->grip.kind == Grip::Kind::Resize) {
        const Vec3 direction = m_drag->grip.direction;
        document().edit(
            Value::of(withResize(start, m_drag->path, m_drag->bounds, direction, glm::dot(shift, direction))),
            tr("Resize"));
    } else {
        document().edit(Value::of(withMove(start, m_drag->path, shift)), tr("Move"));
    }
}

void Handles::slideBomb(std::size_t index, QPointF pixel, QSizeF view)
{
    const Level& level = m_playback.finished().level();
    if (const auto hit = m_camera.pick(level, pixel, view)) {
        document().change<Document>(tr("Move"), [&](Document& changed) {
            Bomb& bomb = changed.bombs.edit()[index];
            bomb.at = toThousandths(hit->position);
            bomb.normal = toThousandths(level.facets()[hit->facet].normal);
        });
    }
}

void Handles::endDrag()
{
    m_drag.reset();
    document().endGesture();
}

} // namespace playbench::splat
