#include "core/splat/paint/sight.h"

#include "core/splat/geometry/polygon.h"

#include <limits>

namespace playbench::splat {
namespace {

/// In radians. Anything narrower is rounding.
constexpr double narrowestSector = 1e-10;

} // namespace

void Sight::open(std::initializer_list<Vec2> directions, const std::optional<HalfPlane>& entry)
{
    m_entry = entry;
    m_barriers.clear();
    m_sectors.clear();
    for (const Vec2* direction = directions.begin(); direction + 1 != directions.end(); ++direction) {
        m_sectors.push_back({direction[0], direction[1]});
    }
}

double Sight::depth(const Sector& sector, Vec2 direction) const
{
    if (sector.barrier >= 0) {
        const Segment2& edge = barrierOf(sector).edge;
        if (const double approach = cross(direction, edge.along()); approach > 0) {
            return cross(edge.from, edge.to) / approach;
        }
    }
    return std::numeric_limits<double>::max();
}

std::optional<Sector> Sight::partHiddenBy(const Segment2& edge, const Sector& sector) const
{
    auto part = HalfPlane{perpendicular(sector.right), 0}.clip(edge);
    part = part ? HalfPlane{-perpendicular(sector.left), 0}.clip(*part) : part;
    if (!part || cross(part->from, part->to) <= 0) {
        return std::nullopt;
    }
    const Vec2 middle = part->at(0.5);
    const double distance = glm::length(middle);
    if ((m_entry && m_entry->depthOf(middle) < 1e-8) || distance >= depth(sector, middle / distance)) {
        return std::nullopt;
    }
    Sector hidden{glm::normalize(part->from), glm::normalize(part->to), static_cast<int>(m_barriers.size())};
    hidden.right = cross(sector.right, hidden.right) < narrowestSector ? sector.right : hidden.right;
    hidden.left = cross(hidden.left, sector.left) < narrowestSector ? sector.left : hidden.left;
    return cross(hidden.right, hidden.left) >= narrowestSector / 2 ? std::optional(hidden) : std::nullopt;
}

void Sight::add(const Barrier& barrier)
{
    if (cross(barrier.edge.from, barrier.edge.to) <= 0) {
        return;
    }
    // Backwards, so that new sectors do not move those still to come.
    for (auto index = std::ssize(m_sectors); index-- > 0;) {
        const Sector sector = m_sectors[index];
        const auto hidden = partHiddenBy(barrier.edge, sector);
        if (!hidden) {
            continue;
        }
        m_sectors[index] = *hidden;
        if (hidden->left != sector.left) {
            m_sectors.insert(m_sectors.begin() + index + 1, {hidden->left, sector.left, sector.barrier});
        }
        if (hidden->right != sector.right) {
            m_sectors.insert(m_sectors.begin() + index, {sector.right, hidden->right, sector.barrier});
        }
    }
    m_barriers.push_back(barrier);
}

bool Sight::isCrack(const Sector& before, const Sector& gap, const Sector& after) const
{
    if (before.barrier < 0 || after.barrier < 0) {
        return false;
    }
    const Segment2 opening{gap.right * depth(before, gap.right), gap.left * depth(after, gap.left)};
    const double distance = glm::length(opening.from);
    const bool isOneChart = barrierOf(before).laidChart == barrierOf(after).laidChart;
    const double widest = (4 * touchingDistance) + (isOneChart ? 0 : layoutError * distance);
    return opening.length() < widest && depth(gap, gap.right) > distance + widest;
}

void Sight::tidy()
{
    for (std::size_t i = 1; i + 1 < m_sectors.size(); ++i) {
        if (isCrack(m_sectors[i - 1], m_sectors[i], m_sectors[i + 1])) {
            m_sectors[i].barrier = m_sectors[i - 1].barrier;
        }
    }
    constexpr double clearOfHalfATurn = 0.01;
    std::size_t last = 0;
    for (std::size_t i = 1; i < m_sectors.size(); ++i) {
        const Sector next = m_sectors[i];
        const double sine = cross(m_sectors[last].right, next.left);
        const bool staysConvex = sine > (glm::dot(m_sectors[last].right, next.left) > 0 ? 0 : clearOfHalfATurn);
        if (next.barrier == m_sectors[last].barrier && staysConvex) {
            m_sectors[last].left = next.left;
        } else {
            m_sectors[++last] = next;
        }
    }
    m_sectors.resize(last + 1);
}

} // namespace playbench::splat
