#include "core/formats/rerecording.h"
#include "core/splat/splat_lab.h"
#include "tests/core/splat/arenas.h"
#include "tests/support/test.h"

namespace playbench::splat::test {
namespace {

Recording recorded(const Document& document, const Recording* earlier, int& bursts)
{
    auto run = lab().start(Value::of(document), {}, earlier != nullptr ? &earlier->finished() : nullptr).value();
    constexpr int burstsPerCheck = 16;
    return recordAgain(std::move(run), earlier, [&](double) { return (bursts += burstsPerCheck) > 0; }).value();
}

Document matchOf(int bombs, Random& random)
{
    Document document = plainRoom({{{2, 0, 2}, {4, 1, 4}}});
    document.randomness = true;
    document.texelsPerMetre = 16;
    addRandomBombs(document, bombs, random);
    return document;
}

void editAtRandom(Document& document, Random& random)
{
    std::vector<Bomb>& bombs = document.bombs.edit();
    const int index = random.below(static_cast<int>(bombs.size()));
    const std::vector<std::function<void()>> edits{[&] { bombs.push_back({.time = random.between(0, 1)}); },
                                                   [&] { bombs.erase(bombs.begin() + index); },
                                                   [&] { bombs[index].time = random.between(0, 1); },
                                                   [&] { bombs[index].time += 0.001; },
                                                   [&] { bombs[index].team = (bombs[index].team + 1) % teamCount; },
                                                   [&] { bombs[index].seed = random.next(); },
                                                   [&] { bombs[index].id = random.below(50); },
                                                   [&] { bombs[index].radius *= 1.1; },
                                                   [&] { bombs[index].at.x += 0.1; },
                                                   [&] { bombs[index].normal = Vec3(1, 0, 0); },
                                                   [&] { ++document.seed; },
                                                   [&] { document.equalArea = !document.equalArea; },
                                                   [&] { document.boxes.edit()[0].max.y += 0.1; },
                                                   [] {}};
    edits[random.below(static_cast<int>(edits.size()))]();
}

} // namespace

class RerecordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMomentAfterAnyEditIsThatOfAFreshRun()
    {
        Random random(6);
        Document document = matchOf(70, random);
        int bursts = 0;
        auto latest = std::make_shared<Recording>(recorded(document, nullptr, bursts));
        for (int edit = 0; edit < 80; ++edit) {
            editAtRandom(document, random);
            latest = std::make_shared<Recording>(recorded(document, latest.get(), bursts));
            const auto fresh = std::make_shared<Recording>(recorded(document, nullptr, bursts));
            QCOMPARE(latest->finished().hash(), fresh->finished().hash());
            const auto& run = static_cast<const SplatRun&>(latest->finished());
            for (int look = 0; look < 4; ++look) {
                const std::size_t step = random.below(static_cast<int>(run.stepsTaken()));
                const double time = run.bombOfStep(step).time - (0.0005 * (look % 2));
                QCOMPARE(Seeker(latest).seek(time).hash(), Seeker(fresh).seek(time).hash());
                QCOMPARE(run.recordOfStep(step).shares,
                         static_cast<const SplatRun&>(fresh->finished()).recordOfStep(step).shares);
            }
        }
    }

    void aThrowAtTheEndRepaintsNothingAndKeyframesStayFew()
    {
        Random random(7);
        Document document = matchOf(400, random);
        int bursts = 0;
        Recording latest = recorded(document, nullptr, bursts);
        for (int thrown = 0; thrown < 200; ++thrown) {
            document.bombs.edit().push_back({.time = 1000.0 + thrown});
            bursts = 0;
            latest = recorded(document, &latest, bursts);
            QCOMPARE_LE(bursts, 16);
        }
        QCOMPARE(latest.finished().hash(), finished(document).hash());
        QCOMPARE_LE(latest.keyframes.size(), 40U);
        QCOMPARE_GE(latest.keyframes.size(), 30U);
    }
};

PLAYBENCH_TEST(RerecordingTest)

} // namespace playbench::splat::test

#include "rerecording_test.moc"
