#include "views/splat/pictures.h"
#include "views/splat/study/studies.h"
#include "views/splat/study/tile_grid.h"

#include <QCoreApplication>

namespace playbench::splat {
namespace {

/// The bomb in focus, alone in its place, beside three things that it could have been.
class Comparison : public TileGrid {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    Comparison(const BurstFocus& focus, Thrower& thrower) : TileGrid(tr("Variants of the bomb"), 2, 2), m_focus(focus)
    {
        setObjectName("comparison");
        setToolTip(tr("Click a picture to make it so."));
        focus.whileShown(*this, [this] { refresh(); });
        connect(this, &TileGrid::clicked, this, [this, &thrower](int tile) {
            const Variant chosen = variantsOf(*m_focus.bomb().seed).at(tile);
            OpenDocument& document = m_focus.playback().document();
            document.beginGesture();
            document.change<Document>(tr("Choose a Variant"), [&](Document& changed) { chosen.applyTo(changed); });
            if (chosen.seed != m_focus.bomb().seed) {
                thrower.giveSeed(chosen.seed);
            }
            document.endGesture();
        });
    }

private:
    struct Variant {
        QString name;
        std::uint32_t seed;
        bool randomness;
        Placement placement;

        void applyTo(Document& document) const
        {
            document.randomness = randomness;
            document.placement = placement;
        }
    };

    static std::array<Variant, 4> variantsOf(std::uint32_t seed)
    {
        return {{{tr("Seed %1, surface walk").arg(seed), seed, true, Placement::Walk},
                 {tr("Seed %1, straight ray").arg(seed), seed, true, Placement::Ray},
                 {tr("Seed %1, surface walk").arg(seed + 1), seed + 1, true, Placement::Walk},
                 {tr("Randomness off"), seed, false, Placement::Walk}}};
    }

    static std::vector<Tile> tilesOf(const Document& document, const std::shared_ptr<const Level>& level,
                                     const Bomb& bomb, QSize size)
    {
        const auto site = level->nearest(bomb.at, bomb.normal);
        if (!site) {
            return {};
        }
        Painter painter(*level);
        std::vector<Ink> inks;
        std::vector<Tile> tiles;
        for (const Variant& variant : variantsOf(*bomb.seed)) {
            Document changed = document;
            variant.applyTo(changed);
            painter.cover(changed, bomb, variant.seed);
            Ink& ink = inks.emplace_back(level);
            painter.stencil().transferTo(ink, bomb.team);
            tiles.push_back(
                {{},
                 tr("%1 · %L2 m²").arg(variant.name).arg(ink.shares()[bomb.team] * level->scoredArea(), 0, 'f', 2),
                 variant.seed == bomb.seed && variant.randomness == document.randomness &&
                     (variant.placement == document.placement || !variant.randomness)});
        }
        OrbitCamera camera;
        camera.lookAtFace(site->position, level->facets()[site->facet].normal, 1.6 * bomb.radius);
        std::vector<QImage> pictures = arenaPictures(inks, camera, size);
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            tiles[i].picture = pictures[i];
        }
        return tiles;
    }

    void refresh()
    {
        const auto level = m_focus.playback().finished().ink().sharedLevel();
        Bomb bomb = m_focus.bomb();
        bomb.at = m_focus.isThrown() ? bomb.at : level->bounds().centre();
        const QSize size =
            rectOf(0).size().shrunkBy({0, 0, 0, 20}).expandedTo({360, 180}).boundedTo({640, 400}) * devicePixelRatio();
        m_job.startNext([this, document = m_focus.document(), level, bomb, size](LatestJob::Control&) {
            return [this, tiles = tilesOf(document, level, bomb, size)] { showTiles(tiles); };
        });
    }

    const BurstFocus& m_focus;
    LatestJob m_job{this};
};

} // namespace

QWidget* createComparison(const BurstFocus& focus, Thrower& thrower)
{
    return new Comparison(focus, thrower);
}

} // namespace playbench::splat
