#include "core/formats/assets_of.h"

#include "core/catalog/labs.h"
#include "core/formats/splat/model_store.h"

namespace playbench {
namespace {

struct AssetLoader {
    std::string_view kind;
    Result<Assets> (*load)(const Value& document);
};

/// A lab whose runs need no files has none.
constexpr std::array assetLoaders{AssetLoader{"splat", splat::loadModelsOf}};

Result<Assets> assetsOf(const Value& document)
{
    for (const AssetLoader& loader : assetLoaders) {
        if (loader.kind == labOf(document).kind) {
            return loader.load(document);
        }
    }
    return Assets();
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
