#include "views/splat/teams.h"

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
    return theme().text.darker(112);
}

QColor teamColour(int team)
{
    return std::array{theme().orange, theme().blue, theme().pink, theme().green}.at(team);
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
        if (std::ranges::find(document.bombs, team, &Bomb::team) != document.bombs.end()) {
            teams.push_back(team);
        }
    }
    return teams;
}

} // namespace playbench::splat
