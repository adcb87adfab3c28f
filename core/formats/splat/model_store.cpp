#include "core/formats/splat/model_store.h"

#include "core/base/path.h"
#include "core/formats/files.h"
#include "core/splat/document.h"

#include <mutex>

namespace playbench::splat {
namespace {

struct ModelStore {
    using Version = std::tuple<std::string, std::filesystem::file_time_type, std::uintmax_t>;

    std::mutex mutex;
    std::map<Version, std::weak_ptr<const ModelFile>> models;
    std::shared_ptr<const ModelFile> latest; ///< Bridges the gap between an import and its first run.
};

ModelStore& modelStore()
{
    static ModelStore store;
    return store;
}

} // namespace

Result<std::shared_ptr<const ModelFile>> loadModel(const std::string& path)
{
    std::error_code reportedByReading;
    const ModelStore::Version version{path, std::filesystem::last_write_time(toPath(path), reportedByReading),
                                      std::filesystem::file_size(toPath(path), reportedByReading)};
    ModelStore& store = modelStore();
    const std::scoped_lock lock(store.mutex);
    if (auto model = store.models[version].lock()) {
        return model;
    }
    std::erase_if(store.models, [](const auto& entry) { return entry.second.expired(); });
    return readModelFile(path).map([&](ModelFile&& model) {
        store.latest = std::make_shared<const ModelFile>(std::move(model));
        store.models[version] = store.latest;
        return store.latest;
    });
}

Result<Assets> loadModelsOf(const Value& document)
{
    Assets assets;
    const auto& meshes = document.as<Document>().meshes;
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        const Mesh& mesh = meshes[index];
        if (mesh.model || assets.meshes.contains(mesh.file)) {
            continue;
        }
        const auto model = mesh.file.empty() ? fail("name the model's file") : loadModel(mesh.file);
        if (!model) {
            return failAt(joinPath(itemPath("meshes", index), "file"), model.error().message());
        }
        assets.meshes.emplace(mesh.file, *model);
    }
    return assets;
}

std::shared_ptr<const ModelFile> fileOf(const TriangleMesh& triangles)
{
    ModelStore& store = modelStore();
    const std::scoped_lock lock(store.mutex);
    for (const auto& [version, entry] : store.models) {
        if (auto model = entry.lock(); model.get() == &triangles) {
            return model;
        }
    }
    return nullptr;
}

} // namespace playbench::splat
