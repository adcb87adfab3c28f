#pragma once

#include "core/splat/level/level.h"
#include "core/splat/paint/shared_array.h"

namespace playbench::splat {

/// A number for each team.
template <typename T> using ByTeam = std::array<T, teamCount>;

/// One bit plane a team. No texel is set in two planes, nor outside the page's mask.
struct InkPage {
    ByTeam<PageBits> planes{};
    ByTeam<int> counts{};
};

/// Some texels of one page.
struct Cutout {
    PageBits bits{};
    int page = 0;
};

/// Whose ink is where on a level. Only painted pages take memory, and copies share them until one paints.
class Ink {
public:
    explicit Ink(std::shared_ptr<const Level> level);

    [[nodiscard]] const Level& level() const { return *m_level; }
    [[nodiscard]] const std::shared_ptr<const Level>& sharedLevel() const { return m_level; }

    /// Gives the paintable texels among `texels` to the team, and keeps the counts up to date.
    void paint(std::span<const Cutout> texels, int team);

    /// Null if nothing was ever painted there.
    [[nodiscard]] const InkPage* page(int index) const { return m_pages[index].get(); }
    /// Whether one is a copy of the other, and neither has been painted since. It looks at no page.
    [[nodiscard]] bool isCopyOf(const Ink& other) const
    {
        return m_level == other.m_level && m_pages.sharesAllWith(other.m_pages);
    }
    /// The pages whose ink differs from that of `other`, which is on the same level.
    [[nodiscard]] std::vector<int> pagesChangedFrom(const Ink& other) const;

    /// Each team's part of the area that scores, from 0 to exactly 1. It costs the same on any level.
    [[nodiscard]] ByTeam<double> shares() const;
    [[nodiscard]] std::optional<int> teamAt(const Spot& spot) const;
    /// Each team's part of the paintable area among those texels; none if no paintable texel is among them.
    [[nodiscard]] std::optional<ByTeam<double>> sharesAmong(std::span<const Cutout> texels) const;
    [[nodiscard]] std::uint64_t hash() const;

private:
    void paintPage(int page, const PageBits& texels, int team);
    void prefetchPage(int index, int team) const;
    InkPage& editablePage(int index);
    void shareIfSolid(int page, int team);

    std::shared_ptr<const Level> m_level;
    SharedArray<std::shared_ptr<InkPage>, 64> m_pages;
    ByTeam<std::shared_ptr<InkPage>> m_solidPages;
    ByTeam<std::int64_t> m_weights{};
};

} // namespace playbench::splat
