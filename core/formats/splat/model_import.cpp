#include "core/formats/splat/model_import.h"

#include "core/formats/splat/model_store.h"
#include "core/splat/geometry/box_tree.h"
#include "core/splat/geometry/polygon.h"

#include <fmt/format.h>

namespace playbench::splat {
namespace {

/// In the model's own units.
struct ModelSize {
    Bounds3 bounds;
    double area = 0;

    explicit ModelSize(const TriangleMesh& model)
    {
        for (const auto& [a, b, c] : model.triangles) {
            const std::array corners{model.corners[a], model.corners[b], model.corners[c]};
            bounds.add(Bounds3::of(corners));
            area += areaOf(corners);
        }
    }

    [[nodiscard]] double longestSide() const { return std::max({bounds.size().x, bounds.size().y, bounds.size().z}); }
};

/// A power of ten. Metres are believed unless the model would be taller than a tower or smaller than a hand; the most
/// likely other unit is the centimetre.
double sensibleScale(const ModelSize& size)
{
    const auto isTooLarge = [&](double scale) {
        return size.bounds.size().y * scale > 50 || size.longestSide() * scale > 1000;
    };
    int exponent = isTooLarge(1) ? -2 : 0;
    while (exponent > -6 && isTooLarge(std::pow(10, exponent))) {
        --exponent;
    }
    while (exponent < 6 && size.longestSide() * std::pow(10, exponent) < 0.2) {
        ++exponent;
    }
    return std::pow(10, exponent);
}

/// Enough texels to show a stain's shape on a small model, and few enough for a vast one.
int sensibleDensity(double area)
{
    int density = Document().texelsPerMetre;
    while (density < 1024 && area * density * density < 0x1p19) {
        density *= 2;
    }
    while (density > 1 && area * density * density > 0x1p27) {
        density /= 2;
    }
    return density;
}

std::vector<std::string> notesOn(const ModelFile& model, const ModelSize& size, double scale)
{
    const Vec3 metres = size.bounds.size() * scale;
    std::vector<std::string> notes{
        fmt::format("It has {} triangles and an area of {:.5g} in its own units.", model.triangles.size(), size.area),
        fmt::format("At a scale of {:g} it measures {:.3g} x {:.3g} x {:.3g} m.", scale, metres.x, metres.y, metres.z)};
    if (!model.missingTextures.empty()) {
        notes.push_back(fmt::format("These textures are missing, or not PNG or JPEG, so exports leave them out: {}.",
                                    fmt::join(model.missingTextures, ", ")));
    }
    return notes;
}

struct MeasuredModel {
    std::shared_ptr<const ModelFile> model;
    ModelSize size;
};

Result<MeasuredModel> loadAndMeasure(const std::string& path)
{
    return loadModel(path).and_then([&](const std::shared_ptr<const ModelFile>& model) -> Result<MeasuredModel> {
        const ModelSize size(*model);
        if (size.area == 0) {
            return fail(Error{.cause = "the model's triangles have no area", .file = path});
        }
        return MeasuredModel{model, size};
    });
}

} // namespace

Result<Imported> importModel(const ImportRequest& request)
{
    return loadAndMeasure(request.path).map([&](const MeasuredModel& measured) {
        const auto& [model, size] = measured;
        const double scale = sensibleScale(size);
        Document document;
        document.room.reset();
        document.texelsPerMetre = sensibleDensity(size.area * scale * scale);
        std::vector<std::string> notes = notesOn(*model, size, scale);
        const bool isFarOut = glm::length(size.bounds.centre()) * scale > 5000;
        if (isFarOut) {
            notes.emplace_back(
                "It is over 5 km from the origin, and bombs reach only 10 km; move it in your modeller.");
        }
        document.meshes = {{.file = request.path, .scale = scale}};
        return Imported{Value::of(std::move(document)), std::move(notes)};
    });
}

Result<ImportedProp> importProp(const std::string& path, const FootChooser& chooseFoot, double largestSide)
{
    return loadAndMeasure(path).map([&](const MeasuredModel& measured) {
        const auto& [model, size] = measured;
        double scale = sensibleScale(size);
        while (size.longestSide() * scale > largestSide) {
            scale /= 2;
        }
        const Vec3 foot = chooseFoot(Vec2(size.bounds.size().x, size.bounds.size().z) * (scale / 2));
        const Vec3 base(size.bounds.centre().x, size.bounds.low.y, size.bounds.centre().z);
        Vec3 at = toThousandths(foot - (base * scale));
        // Ink climbs only what touches the floor, so rounding must sink the model and never lift it.
        at.y = std::floor(((foot.y - (base.y * scale)) * 1000) + 0.01) / 1000;
        return ImportedProp{{.file = path, .at = at, .scale = scale}, notesOn(*model, size, scale)};
    });
}

} // namespace playbench::splat
