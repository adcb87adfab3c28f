#include "views/splat/arena/ink_plates.h"

#include "core/splat/display/plate_meshes.h"

#include <QQuick3DGeometry>
#include <QQuick3DTextureData>

namespace playbench::splat {
namespace {

std::unique_ptr<QQuick3DGeometry> createGeometry(const QByteArray& vertices, const Bounds3& bounds)
{
    using Attribute = QQuick3DGeometry::Attribute;
    auto geometry = std::make_unique<QQuick3DGeometry>();
    geometry->setStride(sizeof(PlateVertex));
    geometry->setVertexData(vertices);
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

InkPlates::InkPlates(QObject* parent) : QObject(parent) {}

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

InkPlates::Contents InkPlates::Contents::bare(const std::shared_ptr<const Level>& level)
{
    Contents contents{std::make_shared<const Atlas>(level), Ink(level)};
    contents.vertices.resize(contents.atlas->plateCount());
    contents.pixels.resize(contents.atlas->plateCount());
    forEachPlateTriangle(*contents.atlas, [&](const Facet& /*facet*/, int plate, const PlateTriangle& triangle) {
        contents.vertices[plate].append(reinterpret_cast<const char*>(triangle.data()), sizeof triangle);
    });
    // Mesa's llvmpipe 22 loses some draws of three triangles, so an odd count gets an empty one more.
    for (QByteArray& vertices : contents.vertices) {
        vertices.append(vertices.size() % static_cast<qsizetype>(2 * sizeof(PlateTriangle)), '\0');
    }
    return contents;
}

void InkPlates::Contents::shade(const Ink& next, const LatestJob::Control& control)
{
    for (const Atlas::Change& change : atlas->changesFor(next.pagesChangedFrom(ink))) {
        if (control.isCancelled) {
            return;
        }
        QByteArray& plate = pixels[atlas->patches()[change.patch].plate];
        if (plate.isEmpty()) {
            plate = QByteArray(static_cast<qsizetype>(atlas->plateBytes()), 0);
        }
        atlas->shade(change, next, reinterpret_cast<std::uint8_t*>(plate.data()));
    }
    ink = next;
}

void InkPlates::show(const Ink& ink)
{
    if (m_job.isBusy()) {
        m_waiting = ink;
        return;
    }
    const bool isSameLevel = m_shown && &m_shown->ink.level() == &ink.level();
    if (isSameLevel && ink.isCopyOf(m_shown->ink)) {
        return;
    }
    m_job.start([this, ink, before = isSameLevel ? m_shown : std::nullopt](const LatestJob::Control& control) {
        Contents contents = before ? *before : Contents::bare(ink.sharedLevel());
        contents.shade(ink, control);
        return [this, after = std::move(contents)] {
            take(after);
            if (const auto next = std::exchange(m_waiting, std::nullopt)) {
                show(*next);
            }
        };
    });
}

void InkPlates::take(const Contents& contents)
{
    const bool isNewLevel = !m_shown || m_shown->atlas != contents.atlas;
    std::vector<Plate> old;
    if (isNewLevel) {
        old = std::exchange(m_plates, {});
        for (const QByteArray& vertices : contents.vertices) {
            m_plates.push_back({vertices.isEmpty() ? nullptr : createGeometry(vertices, contents.ink.level().bounds()),
                                createBlankTexture()});
        }
    }
    for (std::size_t plate = 0; plate < m_plates.size(); ++plate) {
        const QByteArray& pixels = contents.pixels[plate];
        QQuick3DTextureData& texture = *m_plates[plate].texture;
        if (!pixels.isEmpty() && !pixels.isSharedWith(texture.textureData())) {
            texture.setSize({contents.atlas->plateSize(), contents.atlas->plateSize()});
            texture.setTextureData(pixels);
        }
    }
    m_shown = contents;
    if (isNewLevel) {
        Q_EMIT replaced();
    }
}

} // namespace playbench::splat
