#include "core/cqb/map_edits.h"
#include "core/formats/stress/trial.h"

#include <fmt/core.h>

namespace playbench::cqb {
namespace {

/// Tries simpler documents, and keeps each that fails in the same way.
class Shrinker {
public:
    Shrinker(Document document, const std::function<bool()>& isWanted)
        : m_best(std::move(document)), m_trial(runTrial(m_best)), m_isWanted(isWanted)
    {
    }

    Document shrink()
    {
        for (m_hasShrunk = !m_trial.failure.empty(); std::exchange(m_hasShrunk, false);) {
            dropEach(&Document::suspects);
            dropEach(&Document::civilians);
            dropEach(&Document::doors);
            if (m_best.orders.size() == 1 && (m_best.orders[0].urgent || m_best.orders[0].by != Opening::Hand)) {
                attempt([](Document& document) {
                    document.orders[0].urgent = false;
                    document.orders[0].by = Opening::Hand;
                });
            }
            skipAhead();
            for (int block = 16; block >= 1; block /= 2) {
                replaceInBlocks(block, [](Tile) { return Tile::Wall; });
                replaceInBlocks(block, [](Tile tile) { return tile == Tile::Furniture ? Tile::Floor : tile; });
            }
        }
        attempt(cropMap);
        if (!m_trial.failure.empty()) {
            m_best.notes = fmt::format("Shrunk to this: {} at {:.2f} s.", m_trial.failure, m_trial.failureTime);
        }
        return m_best;
    }

private:
    template <typename Change> bool attempt(const Change& change)
    {
        Document candidate = m_best;
        change(candidate);
        for (int actor = 0; actor < candidate.actorCount(); ++actor) {
            if (!isGround(tileIn(candidate, tileOf(toPixels(candidate.placeOf(actor)))))) {
                return false;
            }
        }
        if (!m_isWanted() || !areMembersTogether(candidate)) {
            return false;
        }
        Trial trial = runTrial(candidate);
        if (trial.failure != m_trial.failure) {
            return false;
        }
        m_best = std::move(candidate);
        m_trial = std::move(trial);
        m_hasShrunk = true;
        return true;
    }

    /// A wall or a closed door between them would be a failure of the shrinker's own making.
    static bool areMembersTogether(const Document& document)
    {
        const Terrain terrain(std::make_shared<const FloorPlan>(document.mapRows()));
        const auto tileOfMember = [&](const SquadMember& member) { return tileOf(toPixels(member.at)); };
        return document.squad.size() < 2 ||
               !TileSearch()
                    .shortestPath(terrain, tileOfMember(document.squad[0]), tileOfMember(document.squad[1]))
                    .empty();
    }

    template <typename Item> void dropEach(std::vector<Item> Document::* list)
    {
        for (auto index = std::ssize(m_best.*list) - 1; index >= 0; --index) {
            attempt([&](Document& document) { (document.*list).erase((document.*list).begin() + index); });
        }
    }

    /// Starts the squad where it stood shortly before the failure, which makes the way there needless.
    void skipAhead()
    {
        for (const double secondsBefore : {2.0, 4.0, 8.0, 16.0, 32.0}) {
            Simulation simulation(Value::of(m_best));
            while (simulation.nextStepTime() && toSeconds(simulation.tick()) < m_trial.failureTime - secondsBefore) {
                simulation.advance();
            }
            const auto startThere = [&](Document& document) {
                for (int member = 0; member < std::ssize(document.squad); ++member) {
                    document.squad[member].at = tileOf(simulation.world().actors()[member].position);
                }
            };
            Document moved = m_best;
            startThere(moved);
            const Trial trial = runTrial(moved);
            if (trial.failureTime < m_trial.failureTime - 1 && attempt(startThere)) {
                return;
            }
        }
    }

    void replaceInBlocks(int side, Tile (*replacement)(Tile))
    {
        const Int2 size = mapSize(m_best);
        forEachTile(Int2(0), (size - 1) / side, [&](Int2 block) {
            std::vector<std::string> rows(m_best.map.begin(), m_best.map.end());
            forEachTile(block * side, glm::min((block + 1) * side, size) - 1, [&](Int2 tile) {
                rows[tile.y][tile.x] = static_cast<char>(replacement(tileIn(m_best, tile)));
            });
            if (!std::ranges::equal(rows, m_best.map)) {
                attempt([&](Document& document) { document.map = SharedList<std::string>(rows); });
            }
        });
    }

    Document m_best;
    Trial m_trial;
    const std::function<bool()>& m_isWanted;
    bool m_hasShrunk = false;
};

} // namespace

Document shrink(Document document, const std::function<bool()>& isWanted)
{
    return Shrinker(std::move(document), isWanted).shrink();
}

} // namespace playbench::cqb
