#include "views/splat/arena/ink_plates.h"

#include "core/splat/display/plate_meshes.h"

#include <QQuick3DGeometry>
#include <QQuick3DTextureData>

namespace playbench::splat {
namespace {

std::unique_ptr<QQuick3DGeometry> createGeometry(const std::vector<PlateVertex>& vertices, const Bounds3& bounds)
{
    using Attribute = QQuick3DGeometry::Attribute;
    auto geometry = std::make_unique<QQuick3DGeometry>();
    geometry->setStride(sizeof(PlateVertex));
    geometry->setVertexData(QByteArray(reinterpret_cast<const char*>(vertices.data()),
                                       static_cast<qsizetype>(vertices.size() * sizeof(PlateVertex))));
    geometry->addAttribute(Attribute::PositionSemantic, offsetof(PlateVertex, position), Attribute::F32Type);
    geometry->addAttribute(Attribute::NormalSemantic, offsetof(PlateVertex, normal), Attribute::F32Type);
    geometry->addAttribute(Attribute::TangentSemantic, offsetof(PlateVertex, tangent), Attribute::F32Type);
    geometry->addAttribute(Attribute::TexCoord0Semantic, offsetof(PlateVertex, uv), Attribute::F32Type);
    geometry->addAttribute(Attribute::TexCoord1Semantic, offsetof(PlateVertex, owner), Attribute::F32Type);
    geometry->setBounds(toVector(bounds.low), toVector(bounds.high));
    return geometry;
}

std::unique_ptr<QQuick3DTextureData> createBlankTexture()
{
    auto texture = std::make_unique<QQuick3DTextureData>();
    texture->setFormat(QQuick3DTextureData::RGBA8);
    texture->setSize({1, 1});
    texture->setTextureData(QByteArray(teamCount, 0));
    return texture;
}

} // namespace

QVector3D toVector(Vec3 v)
{
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

InkPlates::InkPlates(const std::shared_ptr<const Level>& level) : m_atlas(level), m_shown(level)
{
    for (const std::vector<PlateVertex>& mesh : makePlateMeshes(m_atlas)) {
        m_plates.push_back({mesh.empty() ? nullptr : createGeometry(mesh, level->bounds()), createBlankTexture()});
    }
}

InkPlates::~InkPlates() = default;

QVariantList InkPlates::forQml() const
{
    QVariantList plates;
    for (const Plate& plate : m_plates) {
        if (plate.geometry) {
            plates.append(QVariantMap{{"geometry", QVariant::fromValue<QObject*>(plate.geometry.get())},
                                      {"ink", QVariant::fromValue<QObject*>(plate.texture.get())}});
        }
    }
    return plates;
}

void InkPlates::show(const Ink& ink)
{
    std::map<int, std::vector<Atlas::Change>> changesByPlate;
    for (const Atlas::Change& change : m_atlas.changesFor(ink.pagesChangedFrom(m_shown))) {
        changesByPlate[m_atlas.patches()[change.patch].plate].push_back(change);
    }
    for (const auto& [plate, changes] : changesByPlate) {
        QQuick3DTextureData& texture = *m_plates[plate].texture;
        QByteArray pixels = texture.textureData();
        pixels.append(static_cast<qsizetype>(m_atlas.plateBytes()) - pixels.size(), 0);
        for (const Atlas::Change& change : changes) {
            m_atlas.shade(change, ink, reinterpret_cast<std::uint8_t*>(pixels.data()));
        }
        texture.setSize({m_atlas.plateSize(), m_atlas.plateSize()});
        texture.setTextureData(pixels);
    }
    m_shown = ink;
}

} // namespace playbench::splat
