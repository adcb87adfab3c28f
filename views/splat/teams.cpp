#include "views/splat/teams.h"

#include "core/splat/display/palette.h"
#include "views/common/theme.h"

#include <QCoreApplication>

namespace playbench::splat {
namespace {

struct Teams {
    Q_DECLARE_TR_FUNCTIONS(Teams)
};

} // namespace

QColor surfaceColour()
{
    return {bareColour[0], bareColour[1], bareColour[2]};
}

QColor teamColour(int team)
{
    const auto [red, green, blue] = teamColours.at(team);
    return {red, green, blue};
}

QColor partColour(Part part)
{
    return std::array{theme().sky, theme().green, theme().yellow, theme().pink}.at(static_cast<std::size_t>(part));
}

QString teamName(int team)
{
    return std::array{Teams::tr("Orange"), Teams::tr("Blue"), Teams::tr("Pink"), Teams::tr("Green")}.at(team);
}

QString scoreText(int team, double share)
{
    // Rounded down, so that 100% means every texel.
    return Teams::tr("%1 %L2%").arg(teamName(team)).arg(std::floor(share * 1000) / 10, 0, 'f', 1);
}

std::vector<int> teamsInPlay(const Document& document)
{
    std::vector<int> teams{0, 1};
    for (int team = 2; team < teamCount; ++team) {
        if (std::ranges::contains(document.bombs, team, &Bomb::team)) {
            teams.push_back(team);
        }
    }
    return teams;
}

} // namespace playbench::splat
