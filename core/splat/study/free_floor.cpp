#include "core/splat/study/prop_place.h"

#include <algorithm>
#include <map>

namespace playbench::splat {
namespace {

/// On the highest surface there, to the millimetre.
std::optional<Vec3> topAt(const Level& level, Vec3 place)
{
    const Bounds3& bounds = level.bounds();
    const auto hit = level.cast({place.x, bounds.high.y + 1, place.z}, {0, -1, 0}, bounds.size().y + 2);
    return hit ? std::optional(Vec3(place.x, toThousandths(hit->position.y), place.z)) : std::nullopt;
}

/// A grid of places over a level, as seen from above.
struct Ground {
    Bounds3 bounds;
    std::optional<double> floorHeight;
    std::vector<Vec3> open; ///< On the floor, or with no floor on any surface.
    std::vector<Vec3> taken;

    explicit Ground(const Level& level) : bounds(level.bounds())
    {
        constexpr int side = 24;
        std::map<double, int> countByHeight;
        for (int row = 0; row < side && !bounds.isEmpty(); ++row) {
            for (int column = 0; column < side; ++column) {
                const Vec3 place = bounds.low + (bounds.size() * Vec3(column + 0.5, 0, row + 0.5) / double{side});
                if (const auto top = topAt(level, place)) {
                    open.push_back(*top);
                    ++countByHeight[top->y];
                } else {
                    taken.push_back(place);
                }
            }
        }
        const auto usual = std::ranges::max_element(countByHeight, {}, [](const auto& entry) { return entry.second; });
        if (usual != countByHeight.end() && usual->second >= side * side / 8) {
            floorHeight = usual->first;
            const auto isOffFloor = [this](Vec3 place) { return place.y != floorHeight; };
            std::ranges::copy_if(open, std::back_inserter(taken), isOffFloor);
            std::erase_if(open, isOffFloor);
        }
    }

    /// There must be an open place.
    [[nodiscard]] Vec3 freest() const
    {
        return std::ranges::max(open, {}, [this](Vec3 place) {
            double nearest = std::min(
                {place.x - bounds.low.x, place.z - bounds.low.z, bounds.high.x - place.x, bounds.high.z - place.z});
            for (const Vec3& other : taken) {
                nearest = std::min(nearest, glm::length(Vec2(place.x - other.x, place.z - other.z)));
            }
            return nearest;
        });
    }
};

} // namespace

Vec3 placeForProp(const Level& level, Vec3 wanted)
{
    const Ground ground(level);
    const bool isTaken = ground.floorHeight && topAt(level, wanted).value_or(wanted).y > *ground.floorHeight &&
                         wanted.y >= *ground.floorHeight - 0.001;
    return isTaken ? ground.freest() : wanted;
}

std::vector<Vec3> placesForProps(const Level& level, Vec3 first, std::size_t count)
{
    std::vector<Vec3> places(count, first);
    if (count < 2) {
        return places;
    }
    Ground ground(level);
    for (std::size_t i = 1; i < count && !ground.open.empty(); ++i) {
        ground.taken.push_back(places[i - 1]);
        places[i] = ground.freest();
    }
    return places;
}

} // namespace playbench::splat
