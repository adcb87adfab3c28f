#include "views/splat/thrower.h"

#include "core/base/json_writer.h"

namespace playbench::splat {

Thrower::Thrower(const SplatPlayback& playback)
    : m_playback(playback), m_next{.seed = static_cast<std::uint32_t>(playback.finished().stepsTaken() + 1)}
{
    // A bomb that suits a room would drown a small model.
    const double side = std::sqrt(playback.finished().level().paintableArea());
    const double suited = side > 0 ? std::clamp(std::round(side * 10) / 100, 0.05, 1.0) : 1;
    const auto followRadius = [this, suited] {
        const double radius = m_playback.document().value().as<Document>().nextRadius.value_or(suited);
        if (std::exchange(m_next.radius, radius) != radius) {
            Q_EMIT changed();
        }
    };
    followRadius();
    connect(&playback.document(), &OpenDocument::valueChanged, this, followRadius);
}

void Thrower::setTeam(int team)
{
    m_next.team = team;
    Q_EMIT changed();
}

void Thrower::setRadius(double radius)
{
    m_playback.document().change<Document>(tr("Change the Next Bomb's Radius"),
                                           [&](Document& document) { document.nextRadius = bombRadiusNear(radius); });
}

void Thrower::setSeed(std::uint32_t seed)
{
    m_next.seed = seed;
    Q_EMIT changed();
}

Bomb Thrower::aimedAt(const SurfacePoint& point) const
{
    Bomb bomb = m_next;
    bomb.time = m_playback.document().playhead().time();
    bomb.at = point.position;
    bomb.normal = m_playback.finished().level().facets()[point.facet].normal;
    bomb.id = m_playback.document().value().as<Document>().freeId();
    return bomb.rounded();
}

void Thrower::throwAt(const SurfacePoint& point)
{
    const Bomb bomb = aimedAt(point);
    Playhead& playhead = m_playback.document().playhead();
    if (m_playback.document().appendItem("bombs", toJson(Value::of(bomb)))) {
        // Rounding may have put the bomb a moment ahead.
        playhead.seek(std::max(playhead.time(), bomb.time));
        setSeed(*bomb.seed + 1);
    }
}

void Thrower::giveSeed(std::uint32_t seed)
{
    const auto bomb = m_playback.bombInFocus();
    if (!bomb) {
        setSeed(seed);
        return;
    }
    m_playback.document().set(joinPath(itemPath("bombs", *bomb), "seed"), std::to_string(seed));
    m_playback.document().select(itemPath("bombs", *bomb));
}

void Thrower::stepSeed(int steps)
{
    const auto bomb = m_playback.bombInFocus();
    giveSeed((bomb ? m_playback.document().value().as<Document>().seedOfBomb(*bomb) : *m_next.seed) + steps);
}

} // namespace playbench::splat
