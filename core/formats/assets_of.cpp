#include "core/formats/assets_of.h"

#include "core/base/path.h"
#include "core/catalog/labs.h"
#include "core/formats/splat/model_store.h"
#include "core/splat/document.h"

namespace playbench {
namespace {

Result<Assets> assetsOf(const Value& document)
{
    Assets assets;
    if (&document.type() != &typeOf<splat::Document>()) {
        return assets;
    }
    const auto& meshes = document.as<splat::Document>().meshes;
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        const splat::Mesh& mesh = meshes[index];
        if (mesh.model || assets.meshes.contains(mesh.file)) {
            continue;
        }
        const auto model = mesh.file.empty() ? fail("name the model's file") : splat::loadModel(mesh.file);
        if (!model) {
            return failAt(joinPath(itemPath("meshes", index), "file"), model.error().message());
        }
        assets.meshes.emplace(mesh.file, *model);
    }
    return assets;
}

} // namespace

Result<std::unique_ptr<Run>> startRunWithFiles(const Value& document, const Run* earlier)
{
    return assetsOf(document).and_then(
        [&](const Assets& assets) { return labOf(document).start(document, assets, earlier); });
}

Result<std::unique_ptr<Run>> finishedRunWithFiles(const Value& document)
{
    return assetsOf(document).and_then([&](const Assets& assets) { return finishedRun(document, assets); });
}

} // namespace playbench
