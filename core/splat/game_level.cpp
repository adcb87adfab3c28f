#include "core/splat/game_level.h"

namespace playbench::splat {

Document gameLevelOf(const SplatRun& run)
{
    Document level = run.document();
    level.bombs = {};
    std::map<std::string, int> carried;
    for (std::size_t i = 0; i < level.meshes.size(); ++i) {
        Mesh& mesh = level.meshes.edit()[i];
        if (mesh.model) {
            continue;
        }
        const auto [entry, isNew] = carried.try_emplace(mesh.file, static_cast<int>(level.models.size()));
        if (isNew) {
            const TriangleMesh& model = *run.level().scenery().models[i];
            level.models.edit().push_back({mesh.file.substr(mesh.file.rfind('/') + 1), SharedList<Vec3>(model.corners),
                                           SharedList<std::array<int, 3>>(model.triangles)});
        }
        mesh.model = entry->second;
        mesh.file.clear();
    }
    return level;
}

} // namespace playbench::splat
