#include "views/splat/arena/decals.h"

#include "views/splat/pictures.h"
#include "views/splat/teams.h"

#include <QQuaternion>
#include <QQuick3DTextureData>

namespace playbench::splat {

Decals::Decals(ArenaScene& scene, const SplatPlayback& playback) : m_scene(scene), m_playback(playback)
{
    connect(&playback, &SplatPlayback::replaced, this, [this] { prepare(m_isWanted); });
}

Decals::~Decals()
{
    m_scene.setObjects("decals", QVariantList());
}

void Decals::prepare(bool isWanted)
{
    m_isWanted = isWanted;
    if (!isWanted) {
        m_job.cancel();
        take({});
        return;
    }
    m_job.start([this, outcome = m_playback.document().outcome()](LatestJob::Control& control) {
        return [this, decals = decalsOf(static_cast<const SplatRun&>(outcome.finished()), control)] {
            take(decals);
            Q_EMIT ready();
        };
    });
}

std::vector<Decals::Decal> Decals::decalsOf(const SplatRun& run, const LatestJob::Control& control)
{
    constexpr int pixels = 128;
    const Document& document = run.document();
    OpenFloor floor(document, pixels);
    std::vector<Decal> decals;
    for (std::size_t step = 0; step < std::min(most, run.stepsTaken()) && !control.isCancelled; ++step) {
        const Bomb& bomb = run.bombOfStep(step);
        const std::uint32_t seed = document.seedOfBomb(run.schedule().bursts[step]);
        const auto site = run.level().nearest(bomb.at, bomb.normal);
        const Chart nowhere{.normal = {0, 0, 1}, .across = {1, 0, 0}, .up = {0, 1, 0}};
        const Chart& chart = site ? run.level().charts()[run.level().facets()[site->facet].chart] : nowhere;
        const double reach = widestReach(document, seed, 1);
        const QImage picture = stainPicture(floor.inkOf(seed, reach), teamColour(bomb.team), document.features.rim);
        decals.push_back(
            {picture.mirrored().convertToFormat(QImage::Format_RGBA8888),
             {{"position", toVector(run.recordOfStep(step).centre + (chart.normal * (0.004 * bomb.radius)))},
              {"rotation", QQuaternion::fromAxes(toVector(chart.across), toVector(chart.up), toVector(chart.normal))},
              {"side", site ? 2 * reach * bomb.radius : 0}}});
    }
    return decals;
}

void Decals::take(const std::vector<Decal>& decals)
{
    std::vector<std::unique_ptr<QQuick3DTextureData>> textures;
    QVariantList list;
    for (const Decal& decal : decals) {
        QQuick3DTextureData& texture = *textures.emplace_back(std::make_unique<QQuick3DTextureData>());
        texture.setFormat(QQuick3DTextureData::RGBA8);
        texture.setHasTransparency(true);
        texture.setSize(decal.picture.size());
        texture.setTextureData(
            QByteArray(reinterpret_cast<const char*>(decal.picture.bits()), decal.picture.sizeInBytes()));
        QVariantMap entry = decal.place;
        entry["picture"] = QVariant::fromValue<QObject*>(&texture);
        list.append(entry);
    }
    m_scene.setObjects("decals", list);
    m_textures = std::move(textures);
}

void Decals::setShown(bool isShown)
{
    m_scene.drawAsDecals(isShown);
}

} // namespace playbench::splat
