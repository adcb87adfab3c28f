#include "core/capi/context.h"
#include "core/capi/engine_space.h"
#include "core/capi/splat_game.h"

using namespace playbench;
using namespace playbench::capi;

static_assert(PB_TEAMS == splat::teamCount && PB_BURST_CUT_SHORT == toInt32(splat::Burst::Outcome::CutShort));

namespace {

constexpr double farthestQuery = 1e7;
constexpr double widestFoot = 10;

pb_vec3 toC(Vec3 v)
{
    return {v.x, v.y, v.z};
}

Status checkPoint(const char* name, Vec3 point)
{
    return glm::length(point) <= farthestQuery ? Status() : failAt(name, "must be within 10,000,000 m of the origin");
}

splat::Bomb bombOf(const pb_bomb& bomb, EngineSpace space)
{
    const Vec3 normal = space.turned({bomb.normal.x, bomb.normal.y, bomb.normal.z});
    return {.time = bomb.time,
            .at = space.toLevel(bomb.at),
            .normal = normal == Vec3(0) ? std::nullopt : std::optional(normal),
            .team = bomb.team,
            .radius = bomb.radius / space.unitsPerMetre(),
            .seed = bomb.has_seed != 0 ? std::optional(bomb.seed) : std::nullopt,
            .id = bomb.has_id != 0 ? std::optional(bomb.id) : std::nullopt};
}

pb_vertex vertexOf(const splat::PlateVertex& from, EngineSpace space)
{
    pb_vertex vertex{.tangent = {0, 0, 0, space.isLeftHanded() ? -1.0F : 1.0F},
                     .uv = {from.uv[0], from.uv[1]},
                     .object = toInt32(from.owner[0])};
    const auto put = [space](float* to, const std::array<float, 3>& v, double scale) {
        const Vec3 turned = space.turned({v[0], v[1], v[2]}) * scale;
        for (int axis = 0; axis < 3; ++axis) {
            to[axis] = static_cast<float>(turned[axis]);
        }
    };
    put(vertex.position, from.position, space.unitsPerMetre());
    put(vertex.normal, from.normal, 1);
    put(vertex.tangent, from.tangent, 1);
    return vertex;
}

} // namespace

pb_status pb_use_space(pb_context* context, int32_t space)
{
    if (context == nullptr) {
        return PB_BAD_ARGUMENT;
    }
    if (space < PB_SPACE_GLTF || space > PB_SPACE_UNREAL) {
        return refuse(context, PB_BAD_ARGUMENT, {"not a pb_space", "space"});
    }
    context->space = static_cast<pb_space>(space);
    return PB_OK;
}

pb_status pb_splat_throw(pb_context* context, pb_run run, const pb_bomb* bomb, pb_burst* burst)
{
    return call<SplatGame>(context, run, {bomb}, [&](SplatGame& game) {
        const EngineSpace space(context->space);
        return game.add(bombOf(*bomb, space)).map([&](const splat::Match::Throw& thrown) {
            if (burst != nullptr && thrown.burst) {
                *burst = {thrown.burst->hash, toC(space.toEngine(thrown.burst->centre)), thrown.id, thrown.seed,
                          toInt32(thrown.burst->outcome)};
            } else if (burst != nullptr) {
                *burst = {.at = bomb->at, .id = thrown.id, .outcome = PB_BURST_DUPLICATE};
            }
        });
    });
}

pb_status pb_splat_coverage(pb_context* context, pb_run run, pb_coverage* coverage)
{
    return call<SplatGame>(context, run, {coverage}, [&](SplatGame& game) {
        coverage->scored_area = game.level().scoredArea();
        std::ranges::copy(game.match().ink().shares(), coverage->shares);
    });
}

pb_status pb_splat_underfoot(pb_context* context, pb_run run, const pb_vec3* at, double radius, pb_underfoot* underfoot)
{
    return call<SplatGame>(context, run, {at, underfoot}, [&](SplatGame& game) -> Status {
        const EngineSpace space(context->space);
        const Vec3 point = space.toLevel(*at);
        const double metres = radius / space.unitsPerMetre();
        if (std::isnan(metres) || metres < 0 || metres > widestFoot) {
            return failAt("radius", "must be from 0 to 10 m");
        }
        return checkPoint("at", point).map([&] {
            *underfoot = {.distance = std::numeric_limits<double>::infinity(), .team = -1};
            if (const auto nearest = game.level().nearest(point)) {
                const splat::Underfoot found = game.match().underfoot(*nearest, metres);
                underfoot->distance = glm::distance(nearest->position, point) * space.unitsPerMetre();
                std::ranges::copy(found.shares, underfoot->shares);
                underfoot->team = found.team.value_or(-1);
            }
        });
    });
}

pb_status pb_splat_cast(pb_context* context, pb_run run, const pb_vec3* from, const pb_vec3* direction,
                        pb_surface* surface)
{
    return call<SplatGame>(context, run, {from, direction, surface}, [&](const SplatGame& game) -> Status {
        const EngineSpace space(context->space);
        const Vec3 way = space.toLevel(*direction);
        if (!std::isnormal(glm::dot(way, way))) {
            return failAt("direction", "must have a length");
        }
        return checkPoint("from", space.toLevel(*from)).map([&] {
            const auto hit = game.level().cast(space.toLevel(*from), glm::normalize(way), 2 * farthestQuery);
            *surface = hit ? pb_surface{toC(space.toEngine(hit->position)),
                                        toC(space.turned(game.level().facets()[hit->facet].normal)), 1}
                           : pb_surface{};
        });
    });
}

pb_status pb_splat_level(pb_context* context, pb_run run, pb_level* level)
{
    return call<SplatGame>(context, run, {level}, [&](SplatGame& game) {
        const EngineSpace space(context->space);
        const bool isEmpty = game.level().facets().empty();
        const Vec3 low = space.toEngine(isEmpty ? Vec3(0) : game.level().bounds().low);
        const Vec3 high = space.toEngine(isEmpty ? Vec3(0) : game.level().bounds().high);
        const splat::Document& document = game.match().document();
        const splat::Atlas& atlas = game.display().atlas();
        *level = {toC(glm::min(low, high)), toC(glm::max(low, high)), space.unitsPerMetre() / document.texelsPerMetre,
                  atlas.plateCount(),       atlas.plateSize(),        toInt32(document.features.rim)};
    });
}

pb_status pb_splat_mesh(pb_context* context, pb_run run, int32_t page, const pb_vertex** vertices, int32_t* count)
{
    return call<SplatGame>(context, run, {static_cast<const void*>(vertices), count}, [&](SplatGame& game) -> Status {
        if (page < 0 || page >= game.display().atlas().plateCount()) {
            return failAt("page", "the level has no number " + std::to_string(page));
        }
        const EngineSpace space(context->space);
        std::vector<pb_vertex>& mesh = context->vertices;
        mesh.clear();
        for (const splat::PlateVertex& vertex : game.display().mesh(page)) {
            mesh.push_back(vertexOf(vertex, space));
        }
        for (std::size_t i = 0; space.isClockwise() && i < mesh.size(); i += 3) {
            std::swap(mesh[i + 1], mesh[i + 2]);
        }
        *vertices = mesh.data();
        *count = toInt32(mesh.size());
        return {};
    });
}

pb_status pb_splat_changes(pb_context* context, pb_run run, const pb_ink_change** changes, int32_t* count)
{
    return call<SplatGame>(context, run, {static_cast<const void*>(changes), count}, [&](SplatGame& game) {
        game.display().show(game.match().ink(), context->changes, context->pixels);
        *changes = context->changes.data();
        *count = toInt32(context->changes.size());
    });
}
