#include "core/formats/exporter_list.h"
#include "core/formats/splat/glb_builder.h"
#include "core/formats/splat/model_store.h"
#include "core/formats/splat/png.h"
#include "core/splat/display/film.h"
#include "core/splat/display/palette.h"
#include "core/splat/display/plate_meshes.h"
#include "core/splat/splat_run.h"

#include <glm/gtc/color_space.hpp>

namespace playbench::splat {
namespace {

Vec3 fromBytes(Colour colour)
{
    return Vec3(colour[0], colour[1], colour[2]) / 255.0;
}

/// The names, materials and UVs that a level's facets had in their files.
class Looks {
public:
    using NodeId = std::pair<int, int>;

    explicit Looks(const SplatRun& run) : m_document(run.document()), m_scenery(run.level().scenery())
    {
        for (const auto& model : m_scenery.models) {
            m_files.push_back(fileOf(*model));
        }
        const Vec3 bare = glm::convertSRGBToLinear(fromBytes(bareColour));
        m_plain = {.name = "Surface", .colour = {bare.r, bare.g, bare.b, 1}};
    }

    [[nodiscard]] NodeId nodeOf(const Facet& facet) const
    {
        const ModelFile* file = fileOfObject(facet.object);
        return {facet.object, file != nullptr ? file->partOf(facet.source).node : 0};
    }

    [[nodiscard]] std::string nameOf(NodeId node) const
    {
        const ModelFile* file = fileOfObject(node.first);
        const auto mesh = m_scenery.meshOfObject(node.first);
        const auto carried = mesh ? m_scenery.meshes[*mesh].model : std::nullopt;
        const std::string name =
            file != nullptr ? file->nodeNames[node.second] : (carried ? m_document.models[*carried].name : "");
        return name.empty() ? m_scenery.pathOfObject(node.first) : name;
    }

    [[nodiscard]] const Material& materialOf(const Facet& facet) const
    {
        const ModelFile* file = fileOfObject(facet.object);
        return file != nullptr ? file->materials[file->partOf(facet.source).material] : m_plain;
    }

    [[nodiscard]] std::array<float, 2> uvAt(const Facet& facet, Vec3 point) const
    {
        const ModelFile* file = fileOfObject(facet.object);
        if (file == nullptr) {
            return {};
        }
        const Placing placing(m_scenery.meshes[*m_scenery.meshOfObject(facet.object)]);
        const std::array<int, 3>& corners = file->triangles[facet.source];
        Vec2 uv(0);
        double total = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            const auto toCorner = [&](std::size_t next) {
                return placing(file->corners[corners[(i + next) % 3]]) - point;
            };
            const double weight = std::max(1e-30, glm::dot(glm::cross(toCorner(1), toCorner(2)), facet.normal));
            uv += file->uvs[corners[i]] * weight;
            total += weight;
        }
        return {static_cast<float>(uv.x / total), static_cast<float>(uv.y / total)};
    }

private:
    [[nodiscard]] const ModelFile* fileOfObject(int object) const
    {
        const auto mesh = m_scenery.meshOfObject(object);
        return mesh ? m_files[*mesh].get() : nullptr;
    }

    const Document& m_document;
    const Scenery& m_scenery;
    std::vector<std::shared_ptr<const ModelFile>> m_files;
    Material m_plain;
};

enum class Baking : std::uint8_t { None, Ink };

/// `materialOf` gives the GLB's material for a facet on a plate.
void addNodes(const Atlas& atlas, const Looks& looks, Baking baking,
              const std::function<int(const Facet&, int)>& materialOf, GlbBuilder& glb)
{
    std::map<Looks::NodeId, std::map<std::pair<int, int>, std::vector<GlbVertex>>> nodes;
    forEachPlateTriangle(atlas, [&](const Facet& facet, int plate, const PlateTriangle& triangle) {
        std::vector<GlbVertex>& vertices = nodes[looks.nodeOf(facet)][{materialOf(facet, plate), plate}];
        for (const auto& [at, normal, tangent, uv, owner] : triangle) {
            vertices.push_back({at,
                                normal,
                                {tangent[0], tangent[1], tangent[2], 1},
                                {baking == Baking::Ink ? uv : looks.uvAt(facet, {at[0], at[1], at[2]}),
                                 uv,
                                 {static_cast<float>(plate), 0}}});
        }
    });
    for (const auto& [node, primitives] : nodes) {
        glb.addNode(looks.nameOf(node));
        for (const auto& [key, vertices] : primitives) {
            glb.addTriangles(vertices, key.first, baking == Baking::Ink ? std::nullopt : std::optional(key.second));
        }
    }
}

/// A material whose textures show one plate: ink over the colour of each chart's own material.
Result<int> addBakedPlate(const SplatRun& run, const Atlas& atlas, const Looks& looks, std::span<const int> patches,
                          GlbBuilder& glb)
{
    constexpr double dryRoughness = 0.9;
    constexpr double wetRoughness = 0.15;
    std::vector<std::uint8_t> colours(atlas.plateBytes());
    std::vector<std::uint8_t> roughness(atlas.plateBytes(), 255);
    for (const int index : patches) {
        const Atlas::Patch& patch = atlas.patches()[index];
        const TexelRect texels = patch.texels.grown(Atlas::apron);
        atlas.shade({index, texels}, run.ink(), colours.data());
        const auto& own =
            looks.materialOf(run.level().facets()[run.level().charts()[patch.chart].facets.front()]).colour;
        const Vec3 bare = glm::convertLinearToSRGB(Vec3(own[0], own[1], own[2]));
        for (int y = texels.low.y + patch.shift.y; y < texels.high.y + patch.shift.y; ++y) {
            for (int x = texels.low.x + patch.shift.x; x < texels.high.x + patch.shift.x; ++x) {
                const std::size_t at = 4 * ((static_cast<std::size_t>(y) * atlas.plateSize()) + x);
                const Film film = filmOf(&colours[at], run.document().features.rim);
                const glm::ivec3 colour(
                    (glm::mix(bare, fromBytes(teamColours[film.team]) * film.brightness, film.amount) * 255.0) + 0.5);
                std::ranges::copy(std::array{colour.r, colour.g, colour.b, 255}, &colours[at]);
                roughness[at + 1] = static_cast<std::uint8_t>(255 * glm::mix(dryRoughness, wetRoughness, film.amount));
            }
        }
    }
    const Int2 size(atlas.plateSize());
    return encodePng(size, colours).and_then([&](const std::string& colourMap) {
        return encodePng(size, roughness).map([&](const std::string& roughnessMap) {
            const std::string name = "Ink page " + std::to_string(atlas.patches()[patches.front()].plate);
            return glb.addMaterial({.name = name, .roughness = 1, .texture = colourMap}, roughnessMap);
        });
    });
}

} // namespace

Status writeLevelGlb(const Run& run, const Sink& sink)
{
    const auto& splat = static_cast<const SplatRun&>(run);
    const Looks looks(splat);
    GlbBuilder glb;
    std::map<const Material*, int> materials;
    const auto materialOf = [&](const Facet& facet, int /*plate*/) {
        const auto [entry, isNew] = materials.try_emplace(&looks.materialOf(facet));
        return entry->second = isNew ? glb.addMaterial(*entry->first) : entry->second;
    };
    addNodes(Atlas(splat.ink().sharedLevel()), looks, Baking::None, materialOf, glb);
    return glb.write(sink);
}

Status writeBakedGlb(const Run& run, const Sink& sink)
{
    const auto& splat = static_cast<const SplatRun&>(run);
    const Looks looks(splat);
    const Atlas atlas(splat.ink().sharedLevel());
    std::vector<std::vector<int>> patchesOfPlate(atlas.plateCount());
    for (int index = 0; index < std::ssize(atlas.patches()); ++index) {
        patchesOfPlate[atlas.patches()[index].plate].push_back(index);
    }
    GlbBuilder glb;
    for (const std::vector<int>& patches : patchesOfPlate) {
        // Giving the sink nothing asks whether the export is still wanted.
        const Result<int> baked = sink({}) ? addBakedPlate(splat, atlas, looks, patches, glb) : fail("cancelled");
        if (!baked) {
            return fail(baked.error());
        }
    }
    addNodes(atlas, looks, Baking::Ink, [](const Facet& /*facet*/, int plate) { return plate; }, glb);
    return glb.write(sink);
}

} // namespace playbench::splat
