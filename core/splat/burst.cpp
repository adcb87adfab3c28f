#include "core/splat/burst.h"

#include "core/base/exact_math.h"
#include "core/base/random.h"
#include "core/splat/paint/stamp_shapes.h"

#include <algorithm>
#include <cmath>

namespace playbench::splat {
namespace {

enum RandomStream : std::uint8_t { LobeStream, FingerStream, DropletStream, TipStream };

/// A place in a burst: degrees, and bomb radii from the middle.
struct Polar {
    double angle = 0;
    double distance = 0;
};

struct Lobe {
    Polar at;
    double halfWidth = 0;
    double halfLength = 0;
};

/// A stroke of paint that narrows from its root, and swings from one angle to another on the way.
struct Streak {
    Polar root;
    Polar tip;
    double rootHalfWidth = 0;
    double neckHalfWidth = 0;

    [[nodiscard]] Polar at(double share) const
    {
        return {root.angle + ((tip.angle - root.angle) * share * share),
                root.distance + ((tip.distance - root.distance) * share)};
    }

    /// Falls steeply at first, which leaves the hollow curve of a liquid between two fingers.
    [[nodiscard]] double halfWidthAt(double share) const
    {
        const double rest = 1 - share;
        return neckHalfWidth + ((rootHalfWidth - neckHalfWidth) * rest * rest * rest);
    }

    /// Degrees between its direction and straight outwards.
    [[nodiscard]] double slantAt(double share) const
    {
        const double sideways = exact::toRadians(tip.angle - root.angle) * 2 * share * at(share).distance;
        return exact::toDegrees(exact::angleOf({tip.distance - root.distance, sideways}));
    }
};

double withinTurn(double degrees)
{
    return degrees - (360 * std::floor(degrees / 360));
}

class BurstMaker {
public:
    BurstMaker(const Document& document, std::uint32_t seed, double radius)
        : m_shape(document.burst),
          m_features(document.features),
          m_seed(seed),
          m_radius(radius),
          m_tipRandom(seed, TipStream)
    {
    }

    std::vector<Stamp> make()
    {
        const std::vector<Lobe> lobes = drawLobes();
        m_stamps.reserve((12 * lobes.size()) + m_shape.dropletCount);
        add(Part::Core, {}, 0, m_shape.coreRadius, m_shape.coreRadius);
        if (m_features.lobes) {
            for (const Lobe& lobe : lobes) {
                add(Part::Lobe, lobe.at, 0, lobe.halfLength, lobe.halfWidth);
            }
        }
        if (m_features.fingers) {
            addFingers(lobes);
        }
        if (m_features.droplets) {
            addDroplets();
        }
        return std::move(m_stamps);
    }

private:
    Stamp& add(Part part, Polar at, double slant, double halfLength, double halfWidth)
    {
        return m_stamps.emplace_back(Stamp{.part = part,
                                           .angle = withinTurn(at.angle),
                                           .distance = at.distance * m_radius,
                                           .rotation = withinTurn(at.angle + slant),
                                           .length = 2 * halfLength * m_radius,
                                           .width = 2 * halfWidth * m_radius});
    }

    [[nodiscard]] std::vector<Lobe> drawLobes() const
    {
        Random random(m_seed, LobeStream);
        const int leeway = m_shape.lobeCount / 5;
        const int count = m_shape.lobeCount - leeway + random.below((2 * leeway) + 1);
        const double firstAngle = random.between(0, 360);
        std::vector<Lobe> lobes(count);
        for (int i = 0; i < count; ++i) {
            Lobe& lobe = lobes[i];
            lobe.at.angle = firstAngle + ((i + random.between(-0.36, 0.36)) * 360 / count);
            lobe.at.distance = m_shape.coreRadius * random.between(0.78, 1);
            lobe.halfWidth = m_shape.lobeSize * random.between(0.6, 1.25);
            lobe.halfLength = lobe.halfWidth * random.between(1.15, 1.7);
        }
        return lobes;
    }

    void addFingers(const std::vector<Lobe>& lobes)
    {
        Random random(m_seed, FingerStream);
        std::optional<Streak> neighbour;
        for (const Lobe& lobe : lobes) {
            if (!random.chance(m_shape.fingerChance)) {
                neighbour.reset();
                continue;
            }
            const double vigour = random.unit();
            Streak finger{.root = lobe.at, .tip = lobe.at, .rootHalfWidth = lobe.halfWidth};
            finger.tip.distance += lobe.halfLength + (m_shape.fingerLength * (0.15 + (0.85 * vigour * vigour)));
            finger.tip.angle += random.between(-3.5, 3.5);
            finger.neckHalfWidth = std::min(lobe.halfWidth, m_shape.fingerWidth / 2 * random.between(0.65, 1.15));
            if (random.chance(m_shape.mergeChance) && neighbour &&
                neighbour->tip.distance > finger.root.distance + lobe.halfLength) {
                finger.tip = neighbour->tip;
                addStreak(finger);
                neighbour.reset();
            } else {
                addStreak(finger);
                addEnding(finger, random);
                neighbour = finger;
            }
        }
    }

    /// Long ellipses that overlap by most of their length, so that the outline shows no beads.
    void addStreak(const Streak& streak)
    {
        const double run = streak.tip.distance - streak.root.distance;
        const double swing = std::abs(exact::toRadians(streak.tip.angle - streak.root.angle)) * streak.tip.distance;
        const int count = std::clamp(static_cast<int>((run + (2 * swing)) / 0.085), 3, 24);
        for (int i = 1; i <= count; ++i) {
            const double share = static_cast<double>(i) / (count + 1);
            const double halfWidth = streak.halfWidthAt(share);
            const double step = glm::length(Vec2(run, 2 * share * swing)) / (count + 1);
            const double halfLength = std::min(2.3 * step, ((count + 1 - i) * step) + (streak.neckHalfWidth / 2));
            add(Part::Finger, streak.at(share), streak.slantAt(share), std::max(halfLength, halfWidth), halfWidth);
        }
    }

    void addEnding(const Streak& finger, Random& random)
    {
        const bool forks = random.chance(m_shape.forkChance);
        const bool breaks = random.chance(m_shape.breakChance);
        const double swelling = random.between(1.25, 1.85);
        const double side = random.between(-1, 1);
        if (forks) {
            Streak branch{finger.at(0.55), finger.tip, finger.halfWidthAt(0.55), finger.neckHalfWidth * 0.8};
            branch.tip.angle +=
                (side < 0 ? -1 : 1) * exact::toDegrees(4.5 * finger.neckHalfWidth / finger.tip.distance);
            branch.tip.distance += 0.15 * side * (finger.tip.distance - finger.root.distance);
            addStreak(branch);
            addBulb(branch, 1.35);
        }
        if (!breaks) {
            addBulb(finger, swelling);
        } else if (m_features.droplets) {
            addDroplet({finger.tip.angle, finger.tip.distance + (swelling * m_shape.dropletSize)}, m_tipRandom);
        }
    }

    /// Surface tension gathers the end of a finger into a bead.
    void addBulb(const Streak& streak, double swelling)
    {
        const double halfWidth = streak.neckHalfWidth * swelling;
        add(Part::Finger, streak.tip, streak.slantAt(1), 1.4 * halfWidth, halfWidth);
    }

    void addDroplets()
    {
        Random random(m_seed, DropletStream);
        const double nearest = nearestDroplet();
        for (int i = 0; i < m_shape.dropletCount; ++i) {
            const double angle = random.between(0, 360);
            const double flight = random.unit();
            addDroplet({angle, nearest + ((m_shape.dropletReach - nearest) * flight * (0.4 + (0.6 * flight)))}, random);
        }
    }

    [[nodiscard]] double nearestDroplet() const { return std::min(1.0, m_shape.coreRadius * 1.5); }

    void addDroplet(Polar at, Random& random)
    {
        const double scatter = 1 + (m_shape.dropletScatter * random.between(-1, 1));
        const double halfWidth = dropletWidthAt(m_shape, at.distance) / 2 * scatter;
        const double flight = (at.distance - nearestDroplet()) / (m_shape.dropletReach - nearestDroplet());
        const double slanted = glm::mix(m_shape.nearImpactAngle, m_shape.farImpactAngle, std::clamp(flight, 0.0, 1.0));
        const double impactAngle = m_features.ellipses ? slanted : 90;
        Stamp& droplet = add(Part::Droplet, at, 0, halfWidth / exact::directionDegrees(impactAngle).y, halfWidth);
        droplet.impactAngle = impactAngle;
        droplet.tail = m_shape.tailLength * (droplet.length - droplet.width);
    }

    const BurstShape& m_shape;
    const Features& m_features;
    std::uint32_t m_seed;
    double m_radius;
    Random m_tipRandom;
    std::vector<Stamp> m_stamps;
};

} // namespace

std::span<const Choice> choicesOf(Part /*unused*/)
{
    static constexpr std::array choices{Choice{"core", "Core"}, Choice{"lobe", "Lobe"}, Choice{"finger", "Finger"},
                                        Choice{"droplet", "Droplet"}};
    return choices;
}

std::vector<Stamp> makeBurst(const Document& document, std::uint32_t seed, double radius)
{
    if (!document.randomness) {
        return {Stamp{.length = 2 * radius, .width = 2 * radius}};
    }
    std::vector<Stamp> stamps = BurstMaker(document, seed, radius).make();
    if (document.equalArea) {
        const double scale = radius * std::sqrt(exact::pi / flatAreaOf(stamps));
        for (Stamp& stamp : stamps) {
            for (double* length : {&stamp.distance, &stamp.length, &stamp.width, &stamp.tail}) {
                *length *= scale;
            }
        }
    }
    return stamps;
}

double dropletWidthAt(const BurstShape& shape, double distance)
{
    return shape.dropletSize / std::sqrt(distance);
}

std::uint64_t hashOfBurst(std::span<const Stamp> stamps)
{
    Hasher burst;
    for (const Stamp& stamp : stamps) {
        // A hash for each stamp lets the processor work on several at once.
        burst.add(
            Hasher()
                .add(stamp.part, stamp.angle, stamp.distance, stamp.rotation, stamp.length, stamp.width, stamp.tail)
                .value());
    }
    return burst.value();
}

} // namespace playbench::splat
