#include "core/base/random.h"
#include "core/base/vector.h"
#include "tests/core/capi/host.h"

#include <numbers>
#include <set>

namespace playbench::test {
namespace {

constexpr std::string_view arena = R"({"kind": "splat", "room": [8, 2, 8], "texelsPerMetre": 32,
    "boxes": [{"min": [2, 0, 2], "max": [4, 1, 4]}], "spheres": [{"at": [6, 0.3, 6], "radius": 1, "detail": 2}]})";

std::vector<pb_bomb> randomBombs(std::uint32_t count, Random& random)
{
    std::vector<pb_bomb> bombs;
    bombs.reserve(count);
    for (std::uint32_t id = 0; id < count; ++id) {
        bombs.push_back({.time = static_cast<double>(random.below(20)),
                         .at = {random.between(0, 8), random.between(0, 1.5), random.between(0, 8)},
                         .radius = random.between(0.3, 1.5),
                         .team = random.below(PB_TEAMS),
                         .has_id = 1,
                         .id = id});
    }
    return bombs;
}

/// What a game's GPU would hold.
class Textures {
public:
    Textures(const Host& host, pb_run run)
        : m_host(host),
          m_level(host.get<pb_level>(pb_splat_level, run)),
          m_bytes(static_cast<std::size_t>(m_level.page_count) * m_level.page_size * m_level.page_size * PB_TEAMS)
    {
    }

    int upload(pb_run run)
    {
        const pb_ink_change* changes = nullptr;
        const auto count = m_host.get<int32_t>(pb_splat_changes, run, &changes);
        for (const pb_ink_change& change : std::span(changes, count)) {
            for (int row = 0; row < change.height; ++row) {
                std::copy_n(change.pixels + (row * change.width * PB_TEAMS), change.width * PB_TEAMS,
                            pixel(change.page, change.x, change.y + row));
            }
        }
        return count;
    }

    std::uint8_t* pixel(int page, int x, int y)
    {
        return &m_bytes.at(((((page * m_level.page_size) + y) * m_level.page_size) + x) * PB_TEAMS);
    }

    [[nodiscard]] const std::vector<std::uint8_t>& bytes() const { return m_bytes; }

private:
    const Host& m_host;
    pb_level m_level;
    std::vector<std::uint8_t> m_bytes;
};

std::vector<pb_vertex> meshOf(const Host& host, pb_run run, int page)
{
    const pb_vertex* vertices = nullptr;
    const auto count = host.get<int32_t>(pb_splat_mesh, run, page, &vertices);
    return {vertices, vertices + count};
}

Vec3 vectorOf(const float* three)
{
    return {three[0], three[1], three[2]};
}

} // namespace

class SplatCallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lateAndDuplicateBombsGiveTheInkOfTheDocument()
    {
        for (std::uint32_t seed = 1; seed <= 8; ++seed) {
            Random random(seed);
            std::vector<pb_bomb> bombs = randomBombs(seed == 1 ? 300 : 40, random);
            const Host host;
            std::set<std::uint64_t> hashes;
            for (int peer = 0; peer < 3; ++peer) {
                const pb_run run = host.load(arena);
                for (std::size_t i = 0; i < bombs.size(); ++i) {
                    std::swap(bombs[i], bombs[i + random.below(static_cast<int>(bombs.size() - i))]);
                    QVERIFY(host.get<pb_burst>(pb_splat_throw, run, &bombs[i]).outcome != PB_BURST_DUPLICATE);
                    const pb_bomb& again = bombs[random.below(static_cast<int>(i + 1))];
                    QCOMPARE(host.get<pb_burst>(pb_splat_throw, run, &again).outcome, PB_BURST_DUPLICATE);
                }
                hashes.insert({host.hash(run), host.replayed(run)->hash(), host.hash(host.restored(run))});
            }
            QCOMPARE(hashes.size(), 1U);
        }
    }

    void coverageAndUnderfootFollowACircle()
    {
        const Host host;
        const pb_run run = host.load(R"({"kind": "splat", "randomness": false})");
        const pb_bomb bomb{.at = {6, 0.5, 6}, .radius = 2, .team = 3};
        QCOMPARE(host.get<pb_burst>(pb_splat_throw, run, &bomb).at.y, 0.0);
        const auto coverage = host.get<pb_coverage>(pb_splat_coverage, run);
        COMPARE_NEAR(coverage.shares[3] * coverage.scored_area, 4 * std::numbers::pi, 0.02);

        const auto underfoot = [&](double x, double radius) {
            const pb_vec3 at{x, 0.25, 6};
            return host.get<pb_underfoot>(pb_splat_underfoot, run, &at, radius);
        };
        QCOMPARE(underfoot(7.95, 0).team, 3);
        QCOMPARE(underfoot(8.05, 0).team, -1);
        QCOMPARE(underfoot(6, 0).distance, 0.25);
        COMPARE_NEAR(underfoot(6, 4).shares[3], 0.25, 0.002);
        QCOMPARE(underfoot(6, 4).team, -1);
        QCOMPARE(underfoot(7.9, 0.3).team, 3);
    }

    void theMeshAndTheTexturesShowTheInkThatCounts()
    {
        const Host host;
        const pb_run run = host.load(arena);
        const auto level = host.get<pb_level>(pb_splat_level, run);
        Textures textures(host, run);
        Random random(2);
        for (const pb_bomb& bomb : randomBombs(25, random)) {
            host.call(pb_splat_throw, run, &bomb, nullptr);
            textures.upload(run);
        }
        QCOMPARE(textures.upload(run), 0);

        double area = 0;
        int checked = 0;
        for (int page = 0; page < level.page_count; ++page) {
            const std::vector<pb_vertex> mesh = meshOf(host, run, page);
            for (const pb_vertex* v = mesh.data(); v != mesh.data() + mesh.size(); v += 3) {
                const Vec3 a = vectorOf(v[0].position);
                area += glm::length(glm::cross(vectorOf(v[1].position) - a, vectorOf(v[2].position) - a)) / 2;
                const Vec3 middle = (a + vectorOf(v[1].position) + vectorOf(v[2].position)) / 3.0;
                const auto texel = [&](int axis) {
                    return static_cast<int>((v[0].uv[axis] + v[1].uv[axis] + v[2].uv[axis]) / 3 * level.page_size);
                };
                const pb_vec3 at{middle.x, middle.y, middle.z};
                const auto ink = host.get<pb_underfoot>(pb_splat_underfoot, run, &at, 0.08);
                if (ink.team >= 0 && ink.shares[ink.team] == 1) {
                    QVERIFY(textures.pixel(page, texel(0), texel(1))[ink.team] > 127);
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 20);
        COMPARE_NEAR(area, host.get<pb_coverage>(pb_splat_coverage, run).scored_area, 1e-3);
    }

    void aRollbackUndoesTheTextures()
    {
        const Host host;
        const pb_run run = host.load(arena);
        Textures textures(host, run);
        Random random(3);
        const std::vector<pb_bomb> bombs = randomBombs(2, random);
        host.call(pb_splat_throw, run, bombs.data(), nullptr);
        textures.upload(run);
        const std::vector<std::uint8_t> before = textures.bytes();
        const auto kept = host.get<pb_run>(pb_copy, run);
        host.call(pb_splat_throw, run, &bombs[1], nullptr);
        textures.upload(run);
        QVERIFY(textures.bytes() != before);
        textures.upload(kept);
        QVERIFY(textures.bytes() == before);
    }

    void eachEnginePaintsTheSameInkInItsOwnSpace()
    {
        struct Engine {
            pb_space space;
            pb_vec3 at;
            double metre;
            bool crossesToNormal; ///< With the engine's numbers, cross(b - a, c - a) points out of the face.
        };
        std::set<std::uint64_t> hashes;
        for (const Engine& engine : {Engine{PB_SPACE_GLTF, {2.5, 1, 3}, 1, true},
                                     {PB_SPACE_GODOT, {2.5, 1, 3}, 1, false},
                                     {PB_SPACE_UNITY, {-2.5, 1, 3}, 1, true},
                                     {PB_SPACE_UNREAL, {250, 300, 100}, 100, false}}) {
            const Host host;
            host.call(pb_use_space, engine.space);
            const pb_run run = host.load(arena);
            const pb_bomb bomb{.at = engine.at, .radius = engine.metre};
            QCOMPARE(host.get<pb_burst>(pb_splat_throw, run, &bomb).at.z, engine.at.z);
            hashes.insert(host.hash(run));
            const std::vector<pb_vertex> mesh = meshOf(host, run, 0);
            const Vec3 a = vectorOf(mesh[0].position);
            const Vec3 across = glm::cross(vectorOf(mesh[1].position) - a, vectorOf(mesh[2].position) - a);
            QCOMPARE(glm::dot(across, vectorOf(mesh[0].normal)) > 0, engine.crossesToNormal);
        }
        QCOMPARE(hashes.size(), 1U);
    }

    void badBombsChangeNothing()
    {
        const Host host;
        const pb_run run = host.load(arena);
        const std::string before = host.text(pb_save, run);
        for (const pb_bomb& bomb : {pb_bomb{.radius = 0}, pb_bomb{.radius = 1, .team = 4},
                                    pb_bomb{.at = {NAN, 0, 0}, .radius = 1}, pb_bomb{.time = INFINITY, .radius = 1}}) {
            QCOMPARE(pb_splat_throw(host.context(), run, &bomb, nullptr), PB_BAD_ARGUMENT);
        }
        QVERIFY(host.error().startsWith("time: "));
        QCOMPARE(host.text(pb_save, run), before);
    }
};

PLAYBENCH_TEST(SplatCallsTest)

} // namespace playbench::test

#include "splat_calls_test.moc"
