#include "views/splat/arena/walks.h"

#include "core/splat/landing.h"
#include "views/common/theme.h"
#include "views/splat/teams.h"

#include <QQuick3DGeometry>

namespace playbench::splat {
namespace {

struct RibbonVertex {
    QVector3D position;
    QVector4D colour;
};

/// Two crossed strips, so that it shows from every side; the upright one stands clear of the surface.
void addRibbon(const Segment3& leg, const Level& level, double halfWidth, const QColor& colour, QByteArray& vertices)
{
    const Vec3 normal = level.facets()[level.nearest(leg.at(0.5))->facet].normal;
    const Vec3 across = glm::cross(normal, leg.along());
    if (glm::length(across) < 1e-9) {
        return;
    }
    const QVector4D linear(std::pow(colour.redF(), 2.2F), std::pow(colour.greenF(), 2.2F),
                           std::pow(colour.blueF(), 2.2F), 1);
    const Vec3 lift = normal * (2 * halfWidth);
    for (const Vec3 side : {glm::normalize(across) * halfWidth, normal * halfWidth}) {
        for (const Vec3 corner :
             {leg.from - side, leg.from + side, leg.to + side, leg.from - side, leg.to + side, leg.to - side}) {
            const RibbonVertex vertex{toVector(corner + lift), linear};
            vertices.append(reinterpret_cast<const char*>(&vertex), sizeof vertex);
        }
    }
}

} // namespace

Walks::Walks(ArenaScene& scene, const BurstFocus& focus) : m_scene(scene), m_focus(focus)
{
    connect(&focus, &BurstFocus::changed, this, &Walks::draw);
    connect(&focus, &BurstFocus::stampSelected, this, &Walks::draw);
}

Walks::~Walks()
{
    m_scene.setObjects("walks", QVariantList());
}

void Walks::showAll(bool showsAll)
{
    m_showsAll = showsAll;
    draw();
}

void Walks::draw()
{
    const Level& level = m_focus.playback().finished().level();
    const bool isWanted = m_focus.isThrown() && (m_showsAll || m_focus.selectedStamp());
    const auto site = isWanted ? BurstSite::find(level, m_focus.document(), m_focus.bomb()) : std::nullopt;
    QByteArray vertices;
    for (int index = 0; site && index < std::ssize(m_focus.stamps()); ++index) {
        const Stamp& stamp = m_focus.stamps()[index];
        const bool isSelected = index == m_focus.selectedStamp();
        const std::vector<Vec3> way = m_showsAll || isSelected ? site->wayOf(stamp) : std::vector<Vec3>();
        for (std::size_t i = 1; i < way.size(); ++i) {
            addRibbon({way[i - 1], way[i]}, level, m_focus.bomb().radius * (isSelected ? 0.014 : 0.0035),
                      isSelected ? theme().text : partColour(stamp.part).darker(170), vertices);
        }
    }
    if (vertices.isEmpty() && !m_ribbons) {
        return;
    }
    std::unique_ptr<QQuick3DGeometry> ribbons;
    if (!vertices.isEmpty()) {
        using Attribute = QQuick3DGeometry::Attribute;
        ribbons = std::make_unique<QQuick3DGeometry>();
        ribbons->setStride(sizeof(RibbonVertex));
        ribbons->setVertexData(vertices);
        ribbons->addAttribute(Attribute::PositionSemantic, offsetof(RibbonVertex, position), Attribute::F32Type);
        ribbons->addAttribute(Attribute::ColorSemantic, offsetof(RibbonVertex, colour), Attribute::F32Type);
        ribbons->setBounds(toVector(level.bounds().low), toVector(level.bounds().high));
    }
    m_scene.setObjects("walks", ribbons ? QVariantList{QVariant::fromValue<QObject*>(ribbons.get())} : QVariantList());
    m_ribbons = std::move(ribbons);
}

} // namespace playbench::splat
