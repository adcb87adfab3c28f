#include "core/splat/splat_lab.h"

#include "core/splat/export.h"

namespace playbench::splat {
namespace {

Value starter()
{
    Document document;
    document.boxes = {Box{{2, 0, 2}, {4, 1, 4}}};
    return Value::of(std::move(document));
}

Result<std::unique_ptr<Run>> start(const Value& document, const Assets& assets, const Run* earlier)
{
    const auto* before = static_cast<const SplatRun*>(earlier);
    auto scenery =
        Scenery::of(document.as<Document>(), assets, before != nullptr ? &before->level().scenery() : nullptr);
    if (!scenery) {
        return fail(scenery.error());
    }
    auto level = before != nullptr && before->level().scenery() == *scenery ? before->ink().sharedLevel()
                                                                            : Level::build(std::move(*scenery));
    if (!level) {
        return fail(level.error());
    }
    return std::make_unique<SplatRun>(document, std::move(*level));
}

} // namespace

const Lab& lab()
{
    static const Lab splat{.kind = Document::kind,
                           .title = "Splat",
                           .simulationVersion = 2,
                           .documentType = typeOf<Document>(),
                           .exportType = typeOf<Export>(),
                           .starter = starter,
                           .start = start};
    return splat;
}

} // namespace playbench::splat
