#include "views/common/text.h"
#include "views/splat/pictures.h"
#include "views/splat/study/studies.h"
#include "views/splat/study/tile_grid.h"
#include "views/splat/teams.h"

#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace playbench::splat {
namespace {

constexpr int galleryColumns = 5;
constexpr int galleryLines = 3;
constexpr int seedsOnAPage = galleryColumns * galleryLines;

class SeedGallery : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SeedGallery)

public:
    SeedGallery(const BurstFocus& focus, Thrower& thrower)
        : m_focus(focus), m_grid(new TileGrid(tr("Stains by seed"), galleryColumns, galleryLines))
    {
        m_grid->setObjectName("seeds");
        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(8, 0, 4, 4);
        bar->addWidget(m_hint, 1);
        for (const int direction : {-1, 1}) {
            auto* button = new QPushButton(direction < 0 ? tr("Earlier") : tr("Later"));
            button->setObjectName(direction < 0 ? "earlierSeeds" : "laterSeeds");
            button->setFocusPolicy(Qt::TabFocus);
            connect(button, &QPushButton::clicked, this,
                    [this, direction] { showFrom(m_firstSeed + (direction * seedsOnAPage)); });
            bar->addWidget(button);
        }
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_grid);
        layout->addLayout(bar);
        connect(m_grid, &TileGrid::clicked, this, [this, &thrower](int tile) { thrower.giveSeed(m_shownSeed + tile); });
        focus.whileShown(*this, [this] {
            const QString hint = m_focus.isThrown()
                                     ? tr("The thrown bomb, of radius %L1 m. Click a stain to give it that seed.")
                                     : tr("The next bomb, of radius %L1 m. Click a stain to give it that seed.");
            m_hint->setText(hint.arg(m_focus.bomb().radius));
            const std::uint32_t seed = *m_focus.bomb().seed;
            showFrom(seed - m_firstSeed < seedsOnAPage ? m_firstSeed : seed - (seed % seedsOnAPage));
        });
    }

private:
    static std::vector<TileGrid::Tile> tilesOf(const Document& document, const Bomb& bomb, std::uint32_t firstSeed,
                                               int pixels)
    {
        const double reach = widestReach(document, firstSeed, seedsOnAPage);
        const double side = 2 * reach * bomb.radius;
        OpenFloor floor(document, pixels);
        std::vector<TileGrid::Tile> tiles;
        for (std::uint32_t seed = firstSeed; seed != firstSeed + seedsOnAPage; ++seed) {
            const Ink ink = floor.inkOf(seed, reach);
            tiles.push_back({stainPicture(ink, teamColour(bomb.team), document.features.rim),
                             tr("%1 · %L2 m²").arg(seed).arg(ink.shares()[0] * side * side, 0, 'f', 2),
                             seed == bomb.seed});
        }
        return tiles;
    }

    void showFrom(std::uint32_t firstSeed)
    {
        m_firstSeed = firstSeed;
        const int pixels = std::max(320, qRound(m_grid->rectOf(0).width() * devicePixelRatio()));
        m_job.startNext(
            [this, document = m_focus.document(), bomb = m_focus.bomb(), firstSeed, pixels](LatestJob::Control&) {
                return [this, firstSeed, tiles = tilesOf(document, bomb, firstSeed, pixels)] {
                    m_shownSeed = firstSeed;
                    m_grid->showTiles(tiles);
                };
            });
    }

    const BurstFocus& m_focus;
    TileGrid* m_grid;
    QLabel* m_hint = mutedLabel({});
    std::uint32_t m_firstSeed = 0;
    std::uint32_t m_shownSeed = 0;
    LatestJob m_job{this};
};

} // namespace

QWidget* createSeedGallery(const BurstFocus& focus, Thrower& thrower)
{
    return new SeedGallery(focus, thrower);
}

} // namespace playbench::splat
