#pragma once

#include "core/cqb/rules/rule.h"

namespace playbench::cqb {

/// The numbers in the rules. A game takes these along with the doctrine.
struct DoctrineParameters {
    double speed = 102;
    double carefulShare = 0.5;
    double patience = 3;
    double stackOffset = 18;
    double jambInset = 3;
    double lookTime = 0.6;
    double pieRadius = 35;
    double pieMargin = 15;
    int piePoints = 4;
    double lean = 14;
    double quietTime = 1;
    double flashbangAfter = 0.8;
    double callInterval = 1.5;
    int cornerReach = 4;
    double trailDistance = 18;
    double secondWaitsDepth = 1.5;
    double leash = 4;
    double innerDoorDistance = 1.5;
    double swingClearance = 12;
    double dynamicShare = 0.4;
    double securePercent = 90;
    double aimTime = 0.4;
    double lineMargin = 3;
    std::vector<Rule> off;

    static Rows rows();
};

/// The rules that the article's first version lacked: it rushed in and crossed over.
inline constexpr std::array rushAndCross{Rule::CheckNeverRush, Rule::EntryButtonhook, Rule::EntrySecondWaits};

/// The numbers of the built-in world, which a game replaces with its own.
struct WorldParameters {
    double bodyWidth = 18;
    double viewCone = 120;
    double sightRange = 640;
    double turnRate = 540;
    double aimLag = 0.014;
    double openTime = 0.4;
    double kickTime = 0.2;
    double kickRadius = 48;
    double chargeTime = 2;
    double chargeRadius = 112;
    double fuseTime = 1.6;
    double flashRadius = 160;
    double stunTime = 5;
    double arrestTime = 1;
    double reactionTime = 0.6;
    double stunnedSurrender = 0.75;
    double squadShotInterval = 0.5;
    double squadAccuracy = 0.7;
    int squadHealth = 4;
    double suspectShotInterval = 0.8;
    double suspectAccuracy = 0.25;
    int suspectHealth = 3;

    static Rows rows();
};

} // namespace playbench::cqb
