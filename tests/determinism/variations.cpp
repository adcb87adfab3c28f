#include "tests/determinism/variations.h"

#include "core/base/random.h"

namespace playbench {
namespace {

constexpr std::uint32_t variationsPerLab = 100;

/// Picks with whole numbers alone, so that a build with wrong arithmetic still gets the same documents.
class Changes {
public:
    explicit Changes(std::uint32_t seed) : m_random(seed) { set("seed", std::to_string(deriveSeed(seed, 0))); }

    void set(const char* path, std::string json) { m_all.push_back({path, std::move(json)}); }
    void whole(const char* path, int low, int high) { set(path, std::to_string(between(low, high))); }
    void thousandths(const char* path, int low, int high) { set(path, std::to_string(between(low, high)) + "e-3"); }
    void oneOf(const char* path, std::initializer_list<const char*> options)
    {
        set(path, options.begin()[m_random.below(static_cast<int>(options.size()))]);
    }
    [[nodiscard]] bool sometimes() { return m_random.below(4) == 0; }
    [[nodiscard]] std::vector<Assignment> take() { return std::move(m_all); }

private:
    int between(int low, int high) { return low + m_random.below(high - low + 1); }

    Random m_random;
    std::vector<Assignment> m_all;
};

void varyTrack(Changes& changes)
{
    changes.oneOf("layout", {"clean", "classic"});
    changes.whole("stars", 100, 900);
    changes.thousandths("bpm", 60'000, 240'000);
    changes.thousandths("offset", -2000, 2000);
    if (changes.sometimes()) {
        changes.set("endless", "true");
        changes.set("daily", "2027-01-02");
        changes.set("startBeat", "-70.25");
    }
    changes.oneOf("phrases", {"false", "true"});
    if (changes.sometimes()) {
        changes.set("locks", R"([{"beat": 40.25, "kind": "blackHole", "hold": 2.5}, {"beat": 21, "ring": "large"}])");
        changes.set("shifts", R"([{"star": 30, "by": -40}])");
    }
}

void varySplat(Changes& changes)
{
    changes.oneOf("placement", {"walk", "walk", "walk", "ray"});
    changes.whole("texelsPerMetre", 13, 60);
    changes.thousandths("bombs.0.radius", 200, 4000);
    changes.thousandths("bombs.0.at.0", 0, 8000);
    changes.thousandths("burst.fingerLength", 200, 1500);
    if (changes.sometimes()) {
        changes.set("randomness", "false");
    }
}

void varyCqb(Changes& changes)
{
    changes.oneOf("orders.0.by", {"open", "open", "kick", "flashbang"});
    changes.thousandths("squad.0.facing", -180'000, 180'000);
    changes.thousandths("doctrine.speed", 90'000, 160'000);
    changes.whole("flashbangs", 0, 2);
    changes.whole("timeLimit", 10, 25);
    if (changes.sometimes()) {
        changes.set("doctrine.off", R"(["entry.buttonhook", "check.limited-penetration"])");
    }
}

} // namespace

std::vector<Variation> allVariations()
{
    std::vector<Variation> variations;
    for (const auto& [kind, vary] :
         {std::pair{"track", &varyTrack}, std::pair{"splat", &varySplat}, std::pair{"cqb", &varyCqb}}) {
        std::vector<Example> examples;
        for (const Example& example : allExamples()) {
            if (example.name.starts_with(kind)) {
                examples.push_back(example);
                variations.push_back({example, {}});
            }
        }
        for (std::uint32_t seed = 0; seed < variationsPerLab; ++seed) {
            Changes changes(seed);
            vary(changes);
            variations.push_back({examples[seed % examples.size()], changes.take()});
        }
    }
    return variations;
}

} // namespace playbench
