#include "core/cqb/proof/measures.h"

#include "core/cqb/proof/building_figures.h"

namespace playbench::cqb {
namespace {

using namespace figures;

/// What a figure is to a test that is made from a run.
enum class Weight : std::uint8_t {
    Detail,  ///< Of the drill at one door, so too fine for a building.
    Outcome, ///< Of the whole run, and worth holding even at zero.
};

struct MeasureRow {
    Choice choice;
    const char* unit;
    Figure (*take)(const Study&);
    Weight weight = Weight::Detail;
};

template <typename Test> Figure countEvents(const Study& study, EventType type, const Test& test)
{
    int count = 0;
    for (const Event& event : study.simulation.events()) {
        count += event.type == type && test(event) ? 1 : 0;
    }
    return count;
}

template <EventType Type, auto Detail> Figure countOf(const Study& study)
{
    return countEvents(study, Type, [](const Event& event) { return event.detail == toDetail(Detail); });
}

template <EventType Type> Figure squadsBeforeEntry(const Study& study)
{
    const auto entry = study.spell(0, Phase::Enter);
    return countEvents(study, Type, [&](const Event& event) {
        return event.actor < study.squadSize() && (!entry || event.tick < entry->first);
    });
}

template <int Metrics::* Member> Figure metric(const Study& study)
{
    return study.simulation.tally().*Member;
}

template <auto Take, auto... Arguments> Figure with(const Study& study)
{
    return Take(study, Arguments...);
}

Figure ordersDone(const Study& study)
{
    return study.simulation.tally().outcome == RunState::Done ? 1 : 0;
}

Figure runLength(const Study& study)
{
    return study.simulation.tally().duration;
}

Figure doorsOpenedBySecond(const Study& study)
{
    return countEvents(study, EventType::Open, [](const Event& event) { return event.actor == 1; });
}

Figure doorsOpened(const Study& study)
{
    return static_cast<double>(study.breaches.size());
}

constexpr std::array measureRows{
    MeasureRow{{"done", "Run ends as done"}, "", ordersDone, Weight::Outcome},
    MeasureRow{{"violations", "Violations"}, "", metric<&Metrics::violations>, Weight::Outcome},
    MeasureRow{{"crossings", "Crossings in a doorway"}, "", countOf<EventType::Violation, Violation::Crossing>},
    MeasureRow{{"closestApproach", "Closest approach"}, "px", closestApproach},
    MeasureRow{{"secondTravel", "Second walks"}, "px", with<travel, 1>},
    MeasureRow{{"pointFromDoor", "Point ends from the door"}, "px", endDistanceFromDoor},
    MeasureRow{{"approachSpeed", "Speed to the door"}, "px/s", with<topSpeed, Phase::Stack>},
    MeasureRow{{"pieSpeed", "Speed in the pie"}, "px/s", with<topSpeed, Phase::Pie>},
    MeasureRow{{"entrySpeed", "Speed in the entry"}, "px/s", with<topSpeed, Phase::Enter>},
    MeasureRow{{"searchSpeed", "Speed in the search"}, "px/s", with<topSpeed, Phase::Search>},
    MeasureRow{{"doorsOpened", "Doors opened"}, "", doorsOpened},
    MeasureRow{{"doorsOpenedBySecond", "Doors the second opens"}, "", doorsOpenedBySecond},
    MeasureRow{{"secondFromDoor", "Second from the opening door"}, "px", secondFromDoorAtOpening},
    MeasureRow{{"shortestCheck", "Least time from open to in"}, "s", shortestCheck},
    MeasureRow{{"jambDistance", "Check ends from the jambs"}, "px", distanceFromJambs},
    MeasureRow{{"gazesCross", "Gazes cross for"}, "s", gazeCrossingTime},
    MeasureRow{{"pieStart", "Pie starts beside the door"}, "px", with<offsetInPhase, Phase::Pie, false>},
    MeasureRow{{"pieEnd", "Pie ends beside the door"}, "px", with<offsetInPhase, Phase::Pie, true>},
    MeasureRow{{"pieTime", "Pie takes"}, "s", with<phaseLength, Phase::Pie>},
    MeasureRow{{"pieGazeError", "Mean gaze error in the pie"}, "rad", with<gazeError, 0, Phase::Pie>},
    MeasureRow{{"peekEnd", "Peek ends beside the door"}, "px", with<offsetInPhase, Phase::Peek, true>},
    MeasureRow{{"penetrationAt", "Limited penetration at"}, "s", with<phaseStart, Phase::Penetrate>},
    MeasureRow{{"flashbangAt", "Flashbang at"}, "s", with<phaseStart, Phase::Flashbang>},
    MeasureRow{{"entryAt", "Entry at"}, "s", with<phaseStart, Phase::Enter>},
    MeasureRow{{"shooterSeenFor", "Shooter seen before the throw"}, "s", shooterSeenBeforeThrow},
    MeasureRow{{"quietBeforeEntry", "Quiet before the entry"}, "s", quietBeforeEntry},
    MeasureRow{{"shotsBeforeEntry", "Shots from outside"}, "", squadsBeforeEntry<EventType::Shot>},
    MeasureRow{{"callsBeforeEntry", "Calls from outside"}, "", squadsBeforeEntry<EventType::Call>},
    MeasureRow{{"flashbangsLeft", "Flashbangs left"}, "", metric<&Metrics::flashbangsLeft>},
    MeasureRow{{"membersEntered", "Members who enter"}, "", membersEntered},
    MeasureRow{{"pointLead", "Point is in first by"}, "s", pointLead},
    MeasureRow{{"hookDistance", "Entry ends on its own side by"}, "px", hookDistance},
    MeasureRow{{"pointDepth", "Point is in as the second starts"}, "px", pointDepthAsSecondStarts},
    MeasureRow{{"coverGazeError", "Covering second's gaze error"}, "rad", with<gazeError, 1, Phase::Cover>},
    MeasureRow{{"tilesUnseen", "Tiles of the room unseen"}, "", tilesNeverSeen},
    MeasureRow{{"arrests", "Arrests"}, "", metric<&Metrics::arrests>, Weight::Outcome},
    MeasureRow{{"suspectsDown", "Suspects down"}, "", metric<&Metrics::suspectsDown>, Weight::Outcome},
    MeasureRow{{"suspectsAtLarge", "Suspects at large"}, "", metric<&Metrics::suspectsAtLarge>, Weight::Outcome},
    MeasureRow{{"blindShots", "Shots at the unseen"}, "", countOf<EventType::Violation, Violation::BlindFire>},
    MeasureRow{
        {"shotsAtHarmless", "Shots at non-shooters"}, "", countOf<EventType::Violation, Violation::FireAtHarmless>},
    MeasureRow{{"shotsPastPeople", "Shots with others in the line"},
               "",
               countOf<EventType::Violation, Violation::FirePastPeople>},
    MeasureRow{{"orderReports", "Orders reported"}, "", countOf<EventType::Radio, Topic::Order>},
    MeasureRow{{"contactReports", "Contacts reported"}, "", countOf<EventType::Radio, Topic::Contact>},
    MeasureRow{{"flashbangReports", "Flashbangs reported"}, "", countOf<EventType::Radio, Topic::Flashbang>},
    MeasureRow{{"arrestReports", "Arrests reported"}, "", countOf<EventType::Radio, Topic::Arrest>},
    MeasureRow{{"clearReports", "Clear rooms reported"}, "", countOf<EventType::Radio, Topic::Clear>},
    MeasureRow{{"downReports", "Members down reported"}, "", countOf<EventType::Radio, Topic::MemberDown>},
    MeasureRow{{"secureReports", "Corridors reported secure"}, "", countOf<EventType::Radio, Topic::Secure>},
    MeasureRow{{"unsecureReports", "Corridors taken back"}, "", countOf<EventType::Radio, Topic::Unsecure>},
    MeasureRow{{"seenWhenSecure", "Corridor seen when called secure"}, "%", seenWhenSecure},
    MeasureRow{{"rearWatched", "Trailing member looks behind for"}, "s", rearWatchTime},
    MeasureRow{{"junctionGap", "Apart as the first steps out"}, "px", gapAtJunction},
    MeasureRow{{"armsWatched", "Both arms watched for"}, "s", armsWatchedTime},
    MeasureRow{{"handleSide", "Point opens on the handle side by"}, "px", offsetTowardsHandle},
    MeasureRow{{"pointFromFurniture", "Point stops short of furniture by"}, "px", pointFromFurniture},
    MeasureRow{{"pointHook", "Point ends along the wall by"}, "px", with<entryEndOnPointsSide, 0>},
    MeasureRow{{"secondOnPointsSide", "Second ends on the point's side by"}, "px", with<entryEndOnPointsSide, 1>},
    MeasureRow{{"innerDoorDistance", "Entry spots from an inner door"}, "px", spotsFromInnerDoor},
    MeasureRow{{"innerDoorCovered", "Second aims at an inner door"}, "%", innerDoorCoveredShare},
    MeasureRow{{"duration", "Duration"}, "s", runLength, Weight::Outcome},
    MeasureRow{{"roomsCleared", "Rooms cleared"}, "", metric<&Metrics::roomsCleared>, Weight::Outcome},
    MeasureRow{{"membersDown", "Members down"}, "", metric<&Metrics::membersDown>, Weight::Outcome},
    MeasureRow{{"civiliansDown", "Civilians down"}, "", metric<&Metrics::civiliansDown>, Weight::Outcome},
};

const MeasureRow& rowOf(Measure measure)
{
    return measureRows[static_cast<std::size_t>(measure)];
}

} // namespace

std::span<const Choice> choicesOf(Measure /*unused*/)
{
    static constexpr auto choices = [] {
        std::array<Choice, measureRows.size()> all{};
        std::ranges::transform(measureRows, all.begin(), &MeasureRow::choice);
        return all;
    }();
    return choices;
}

const char* unitOf(Measure measure)
{
    return rowOf(measure).unit;
}

std::vector<Measurement> measureExpectations(const Simulation& simulation)
{
    const Study study(simulation);
    std::vector<Measurement> measurements;
    for (const Expectation& expectation : simulation.document().expect) {
        measurements.push_back({expectation, rowOf(expectation.measure).take(study)});
    }
    return measurements;
}

std::vector<Expectation> expectationsFrom(const Simulation& simulation)
{
    constexpr double margin = 0.1;
    constexpr double precision = 100;
    const Study study(simulation);
    const bool isOneDrill = study.breaches.size() <= 1;
    std::vector<Expectation> expectations;
    for (std::size_t index = 0; index < measureRows.size(); ++index) {
        const MeasureRow& row = measureRows[index];
        const Figure figure = row.take(study);
        const bool isCount = *row.unit == 0;
        // Most counts are zero in most runs, and would bury the rest.
        const bool isTelling = row.weight == Weight::Outcome || (isOneDrill && (!isCount || figure != 0.0));
        if (figure && isTelling && std::abs(*figure) < largestLimit / 2) {
            const double slack = isCount ? 0 : (std::abs(*figure) * margin) + (1 / precision);
            expectations.push_back({static_cast<Measure>(index), std::floor((*figure - slack) * precision) / precision,
                                    -std::floor(-(*figure + slack) * precision) / precision + 0.0});
        }
    }
    return expectations;
}

} // namespace playbench::cqb
