#include "core/splat/level/joints.h"

#include "core/base/exact_math.h"

namespace playbench::splat {
namespace {

/// Another facet's edge that runs along a part of ours.
struct Meeting {
    double from = 0;
    double to = 0;
    double opening = 0; ///< The angle through the air from our face to the other.
    int facet = -1;     ///< -1 if its back is towards us.
};

std::optional<Meeting> meetingOf(const Joint& own, const Joint& other, const std::vector<Facet>& facets)
{
    constexpr double parallel = 0.99;
    const double length = own.edge.length();
    const double alignment = glm::dot(own.edge.along(), other.edge.along()) / (length * other.edge.length());
    const double a = std::clamp(own.edge.shareOf(other.edge.from), 0.0, 1.0);
    const double b = std::clamp(own.edge.shareOf(other.edge.to), 0.0, 1.0);
    if (own.facet == other.facet || std::abs(alignment) < parallel ||
        std::abs(a - b) * length < std::min(touchingDistance, length / 2) ||
        std::max(other.edge.distanceTo(own.edge.at(a)), other.edge.distanceTo(own.edge.at(b))) > 3 * touchingDistance) {
        return std::nullopt;
    }
    const Vec3 normal = facets[own.facet].normal;
    const Vec3 inwards = insideOf(own.edge, normal).normal;
    const Vec3 otherInwards = insideOf(other.edge, facets[other.facet].normal).normal;
    double opening = exact::angleOf({glm::dot(otherInwards, inwards), glm::dot(otherInwards, normal)});
    constexpr double sameAngle = 1e-6;
    opening += opening < sameAngle ? 2 * exact::pi : 0;
    // A two-sided sheet shows us a front and a back at one angle, and the front wins.
    const bool facesUs = alignment < 0;
    return Meeting{std::min(a, b), std::max(a, b), facesUs ? opening - sameAngle : opening, facesUs ? other.facet : -1};
}

int firstFacetMet(const std::vector<Meeting>& meetings, double share)
{
    const Meeting* first = nullptr;
    for (const Meeting& meeting : meetings) {
        if (meeting.from <= share && share <= meeting.to && (first == nullptr || meeting.opening < first->opening)) {
            first = &meeting;
        }
    }
    return first != nullptr ? first->facet : -1;
}

void addStretches(const Joint& whole, const std::vector<Meeting>& meetings, std::vector<Joint>& joints)
{
    const double shortest = 3 * touchingDistance / whole.edge.length();
    std::vector<double> ends;
    for (const Meeting& meeting : meetings) {
        ends.insert(ends.end(), {meeting.from, meeting.to});
    }
    std::erase_if(ends, [&](double end) { return end > 1 - shortest; });
    std::ranges::stable_sort(ends);
    ends.push_back(1);
    double start = 0;
    for (const double end : ends) {
        if (end == 1 || end - start >= shortest) {
            joints.push_back({{whole.edge.at(start), end == 1 ? whole.edge.to : whole.edge.at(end)},
                              whole.facet,
                              firstFacetMet(meetings, (start + end) / 2)});
            start = end;
        }
    }
}

void joinByPosition(const std::vector<Joint>& loose, const std::vector<Facet>& facets, Budget& budget,
                    std::vector<Joint>& joints)
{
    std::vector<Bounds3> bounds;
    bounds.reserve(loose.size());
    for (const Joint& joint : loose) {
        bounds.push_back(Bounds3::between(joint.edge.from, joint.edge.to).grown(3 * touchingDistance));
    }
    const BoxTree<Vec3> tree(bounds);
    std::vector<Meeting> meetings;
    for (std::size_t i = 0; i < loose.size() && !budget.isSpent(); ++i) {
        const Segment3& edge = loose[i].edge;
        const auto isCrossed = [&](const Bounds3& area) { return area.meetsRay(edge.from, edge.along(), 1); };
        meetings.clear();
        tree.search(isCrossed, [&](int other) {
            budget.spend(1);
            if (const auto meeting = meetingOf(loose[i], loose[other], facets)) {
                meetings.push_back(*meeting);
            }
        });
        budget.spend(meetings.size() * meetings.size() / 16);
        addStretches(loose[i], meetings, joints);
    }
}

} // namespace

std::vector<Joint> findJoints(const std::vector<Facet>& facets, const Shells& shells, Budget& budget)
{
    std::vector<int> untouchedFacetOf(shells.shellOf.size(), -1);
    for (int index = 0; index < static_cast<int>(facets.size()); ++index) {
        if (facets[index].isUntouched) {
            untouchedFacetOf[facets[index].triangle] = index;
        }
    }
    // Most edges of a model join the triangle that shares them, and need no search.
    std::vector<Joint> joints;
    joints.reserve(4 * facets.size());
    std::vector<Joint> loose;
    for (int index = 0; index < static_cast<int>(facets.size()); ++index) {
        const Facet& facet = facets[index];
        for (std::size_t i = 0; i < facet.corners.size(); ++i) {
            const int triangle = facet.isUntouched ? shells.neighbours[facet.triangle][i] : -1;
            const int neighbour = triangle < 0 ? -1 : untouchedFacetOf[triangle];
            (neighbour < 0 ? loose : joints).push_back({edgeOf(facet.corners, i), index, neighbour});
        }
    }
    const auto shared = std::ssize(joints);
    joinByPosition(loose, facets, budget, joints);
    std::ranges::inplace_merge(joints, joints.begin() + shared, {}, &Joint::facet);
    return joints;
}

void dropBridgedSlivers(std::vector<Facet>& facets, std::vector<Joint>& joints)
{
    std::vector<bool> isReached(facets.size());
    for (const Joint& joint : joints) {
        if (joint.neighbour >= 0) {
            isReached[joint.neighbour] = true;
        }
    }
    std::vector<int> newIndex(facets.size(), -1);
    std::vector<Facet> kept;
    kept.reserve(facets.size());
    for (std::size_t index = 0; index < facets.size(); ++index) {
        const Polygon& corners = facets[index].corners;
        if (isReached[index] || areaOf(corners) > 3 * touchingDistance * glm::length(Bounds3::of(corners).size())) {
            newIndex[index] = static_cast<int>(kept.size());
            kept.push_back(std::move(facets[index]));
        }
    }
    facets = std::move(kept);
    for (Joint& joint : joints) {
        joint.facet = newIndex[joint.facet];
        joint.neighbour = joint.neighbour < 0 ? -1 : newIndex[joint.neighbour];
    }
    std::erase_if(joints, [](const Joint& joint) { return joint.facet < 0; });
}

Joints::Joints(std::vector<Joint> sorted, std::size_t facets) : m_all(std::move(sorted)), m_firstOfFacet(facets + 1)
{
    for (const Joint& joint : m_all) {
        ++m_firstOfFacet[joint.facet + 1];
    }
    std::partial_sum(m_firstOfFacet.begin(), m_firstOfFacet.end(), m_firstOfFacet.begin());
}

} // namespace playbench::splat
