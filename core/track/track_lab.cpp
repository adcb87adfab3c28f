#include "core/track/track_lab.h"

#include "core/track/difficulty.h"
#include "core/track/track_export.h"
#include "core/track/track_findings.h"

#include <algorithm>

namespace playbench::track {
namespace {

class TrackRun final : public Run {
public:
    explicit TrackRun(const Document& document) : m_constellation(std::make_shared<const Constellation>(document)) {}

    void advance() override
    {
        const Star& star = track().stars()[m_stars];
        m_hasher.add(star.centre.x, star.centre.y, star.sweep, star.ring, star.kind, star.arrive);
        m_specials += star.kind == Kind::Normal ? 0 : 1;
        for (const auto hits = track().hits(); m_hits < hits.size() && hits[m_hits].tick <= star.launch; ++m_hits) {
            m_hasher.add(hits[m_hits].time);
        }
        m_difficulty.advance(track());
        ++m_stars;
    }

    [[nodiscard]] std::optional<double> nextStepTime() const override
    {
        return m_stars < track().stars().size() ? std::optional(track().arrivalTime(m_stars)) : std::nullopt;
    }

    [[nodiscard]] std::unique_ptr<Run> snapshot() const override { return std::make_unique<TrackRun>(*this); }
    [[nodiscard]] std::uint64_t hash() const override { return m_hasher.value(); }
    [[nodiscard]] std::vector<Finding> findings() const override { return findingsOf(*m_constellation, m_stars); }

    [[nodiscard]] Value metrics() const override
    {
        const std::vector<Clash>& clashes = m_constellation->clashes;
        Metrics metrics{
            static_cast<int>(m_stars), static_cast<int>(m_hits), m_specials,
            static_cast<int>(std::ranges::lower_bound(clashes, m_stars, {}, &Clash::star) - clashes.begin())};
        if (m_hits > 0) {
            metrics.duration = track().hits()[m_hits - 1].time - track().startTime();
            metrics.hitsPerSecond = metrics.hits / metrics.duration;
            metrics.difficulty = m_difficulty.mean();
            metrics.peakDifficulty = m_difficulty.peak();
        }
        return Value::of(metrics);
    }

    [[nodiscard]] Value exported() const override
    {
        return exportOf(*m_constellation, exportHead(lab(), m_constellation->document.seed, *this));
    }

    [[nodiscard]] std::shared_ptr<const Constellation> constellation() const { return m_constellation; }

private:
    [[nodiscard]] const Track& track() const { return m_constellation->track; }

    std::shared_ptr<const Constellation> m_constellation;
    std::size_t m_stars = 0;
    std::size_t m_hits = 0;
    int m_specials = 0;
    DifficultyMeter m_difficulty;
    Hasher m_hasher;
};

Result<std::unique_ptr<Run>> startTrack(const Value& document, const Assets& /*assets*/, const Run* /*earlier*/)
{
    return std::make_unique<TrackRun>(document.as<Document>());
}

} // namespace

Rows Metrics::rows()
{
    return {
        row<&Metrics::stars>("stars", "Stars", "How many stars there are."),
        row<&Metrics::hits>("hits", "Hits", "Taps, presses and releases."),
        row<&Metrics::specials>("specials", "Specials", "Stars of any kind but normal."),
        row<&Metrics::clashes>("clashes", "Clashes", "Stars that clash with an earlier one."),
        row<&Metrics::duration>("duration", "Duration", "From the arrival at the first star to the last hit.")
            .unit("s"),
        row<&Metrics::hitsPerSecond>("hitsPerSecond", "Density", "Hits a second, on average."),
        row<&Metrics::difficulty>("difficulty", "Difficulty", "Effort a second, averaged over the stars."),
        row<&Metrics::peakDifficulty>("peakDifficulty", "Peak difficulty", "Effort a second in the hardest passage."),
    };
}

const Lab& lab()
{
    static const Lab trackLab{.kind = Document::kind,
                              .title = "Track",
                              .simulationVersion = 1,
                              .documentType = typeOf<Document>(),
                              .exportType = exportType(),
                              .starter = [] { return Value::of(Document()); },
                              .start = startTrack};
    return trackLab;
}

std::shared_ptr<const Constellation> constellationOf(const Run& run)
{
    return static_cast<const TrackRun&>(run).constellation();
}

} // namespace playbench::track
