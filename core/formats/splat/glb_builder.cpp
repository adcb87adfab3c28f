#include "core/formats/splat/glb_builder.h"

#include "core/formats/utf8.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <sstream>

namespace playbench::splat {

GlbBuilder::GlbBuilder() : m_model(std::make_unique<tinygltf::Model>())
{
    m_model->asset.generator = "Playbench";
    m_model->buffers.emplace_back();
    m_model->scenes.emplace_back();
    m_model->defaultScene = 0;
}

GlbBuilder::~GlbBuilder() = default;

int GlbBuilder::addView(const void* bytes, std::size_t size)
{
    std::vector<unsigned char>& buffer = m_model->buffers.front().data;
    buffer.resize((buffer.size() + 3) / 4 * 4);
    tinygltf::BufferView& view = m_model->bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = buffer.size();
    view.byteLength = size;
    buffer.insert(buffer.end(), static_cast<const unsigned char*>(bytes),
                  static_cast<const unsigned char*>(bytes) + size);
    return static_cast<int>(m_model->bufferViews.size()) - 1;
}

int GlbBuilder::addTexture(const std::string& file, bool isClamped)
{
    tinygltf::Texture& texture = m_model->textures.emplace_back();
    texture.source = static_cast<int>(m_model->images.size());
    tinygltf::Image& image = m_model->images.emplace_back();
    image.mimeType = file.starts_with("\x89PNG") ? "image/png" : "image/jpeg";
    image.bufferView = addView(file.data(), file.size());
    if (isClamped) {
        m_model->samplers.resize(1);
        tinygltf::Sampler& sampler = m_model->samplers.front();
        sampler.minFilter = sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
        sampler.wrapS = sampler.wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
        texture.sampler = 0;
    }
    return static_cast<int>(m_model->textures.size()) - 1;
}

int GlbBuilder::addMaterial(const Material& material, const std::string& roughnessMap)
{
    tinygltf::Material& added = m_model->materials.emplace_back();
    added.name = validUtf8(material.name);
    tinygltf::PbrMetallicRoughness& looks = added.pbrMetallicRoughness;
    looks.baseColorFactor.assign(material.colour.begin(), material.colour.end());
    looks.metallicFactor = material.metallic;
    looks.roughnessFactor = material.roughness;
    if (!material.texture.empty()) {
        looks.baseColorTexture.index = addTexture(material.texture, !roughnessMap.empty());
    }
    if (!roughnessMap.empty()) {
        looks.metallicRoughnessTexture.index = addTexture(roughnessMap, true);
    }
    return static_cast<int>(m_model->materials.size()) - 1;
}

void GlbBuilder::addNode(const std::string& name)
{
    m_model->scenes.front().nodes.push_back(static_cast<int>(m_model->nodes.size()));
    tinygltf::Node& node = m_model->nodes.emplace_back();
    node.mesh = static_cast<int>(m_model->meshes.size());
    node.name = m_model->meshes.emplace_back().name = validUtf8(name);
}

void GlbBuilder::addTriangles(std::span<const GlbVertex> vertices, int material, std::optional<int> inkPage)
{
    const int view = addView(vertices.data(), vertices.size_bytes());
    m_model->bufferViews[view].byteStride = sizeof(GlbVertex);
    m_model->bufferViews[view].target = TINYGLTF_TARGET_ARRAY_BUFFER;
    tinygltf::Primitive& primitive = m_model->meshes.back().primitives.emplace_back();
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = material;
    const auto addAttribute = [&](const std::string& name, int type, std::size_t offset) -> tinygltf::Accessor& {
        primitive.attributes[name] = static_cast<int>(m_model->accessors.size());
        tinygltf::Accessor& accessor = m_model->accessors.emplace_back();
        accessor.bufferView = view;
        accessor.byteOffset = offset;
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.type = type;
        accessor.count = vertices.size();
        return accessor;
    };
    tinygltf::Accessor& positions = addAttribute("POSITION", TINYGLTF_TYPE_VEC3, offsetof(GlbVertex, position));
    for (int axis = 0; axis < 3; ++axis) {
        const auto [low, high] =
            std::ranges::minmax(vertices, {}, [axis](const GlbVertex& v) { return v.position[axis]; });
        positions.minValues.push_back(low.position[axis]);
        positions.maxValues.push_back(high.position[axis]);
    }
    addAttribute("NORMAL", TINYGLTF_TYPE_VEC3, offsetof(GlbVertex, normal));
    for (std::size_t set = 0; set < (inkPage ? 3U : 1U); ++set) {
        addAttribute("TEXCOORD_" + std::to_string(set), TINYGLTF_TYPE_VEC2,
                     offsetof(GlbVertex, uvs) + (set * 2 * sizeof(float)));
    }
    if (inkPage) {
        addAttribute("TANGENT", TINYGLTF_TYPE_VEC4, offsetof(GlbVertex, tangent));
        primitive.extras = tinygltf::Value(tinygltf::Value::Object{{"inkPage", tinygltf::Value(*inkPage)}});
    }
}

Status GlbBuilder::write(const Sink& sink) const
{
    if (m_model->nodes.empty()) {
        return fail("the level has no surface to export");
    }
    std::ostringstream bytes;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(m_model.get(), bytes, false, true)) {
        return fail("cannot make the GLB");
    }
    sink(bytes.view());
    return {};
}

} // namespace playbench::splat
