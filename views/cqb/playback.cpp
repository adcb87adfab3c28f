#include "views/cqb/playback.h"

#include "core/base/json_writer.h"
#include "core/cqb/map_edits.h"

namespace playbench::cqb {

Playback::Playback(OpenDocument& document) : m_document(document)
{
    takeOutcome();
    connect(&document, &OpenDocument::outcomeChanged, this, &Playback::takeOutcome);
    connect(&document, &OpenDocument::valueChanged, this, &Playback::follow);
    connect(&document, &OpenDocument::selectionChanged, this, &Playback::changed);
    connect(&document.playhead(), &Playhead::moved, this, &Playback::follow);
}

const Simulation& Playback::finished() const
{
    return static_cast<const Simulation&>(m_document.outcome().finished());
}

void Playback::takeOutcome()
{
    m_seeker.emplace(m_document.outcome().recording);
    m_moment = &finished();
    // First, as a shorter range moves the playhead, and a panel must not show that moment with the old run's events.
    Q_EMIT runChanged();
    m_document.playhead().setRange(0, toSeconds(finished().tick()));
    follow();
    if (std::exchange(m_playsOn, false) && moment().tick() < finished().tick()) {
        m_document.playhead().play();
    }
}

void Playback::follow()
{
    const double time = m_document.playhead().time();
    if (time == 0 && !m_document.isOutcomeCurrent()) {
        const bool hasSameMap = std::ranges::equal(moment().document().map, source().map);
        m_moment = &m_draft.emplace(m_document.value(), hasSameMap ? moment().sharedPlan() : nullptr);
    } else {
        m_moment = &static_cast<const Simulation&>(m_seeker->seek(time));
        m_draft.reset();
    }
    Q_EMIT changed();
}

std::optional<int> Playback::selectedActor() const
{
    const Document& shown = moment().document();
    const std::string path = m_document.selection() + '.';
    for (int actor = 0; actor < (shown.recording ? std::ssize(shown.squad) : shown.actorCount()); ++actor) {
        if (path.starts_with(shown.pathOf(actor) + '.')) {
            return actor;
        }
    }
    return std::nullopt;
}

std::optional<Rule> Playback::ruleInForce() const
{
    const World& world = moment().world();
    if (const auto actor = selectedActor(); actor && *actor < world.squadSize()) {
        return world.actors()[*actor].rule;
    }
    const auto squad = world.actors().first(world.squadSize());
    const auto first = std::ranges::find_if(squad, [](const Actor& member) { return member.rule.has_value(); });
    return first == squad.end() ? std::nullopt : first->rule;
}

void Playback::goToTick(int tick)
{
    m_document.playhead().pause();
    m_document.playhead().seek(toSeconds(tick));
}

void Playback::stepToRule(int direction)
{
    const int now = moment().tick();
    int target = direction > 0 ? finished().tick() : 0;
    for (const Event& event : finished().events()) {
        if (event.type == EventType::Rule && (event.tick - now) * direction > 0) {
            target = direction > 0 ? std::min(target, event.tick) : event.tick;
        }
    }
    goToTick(target);
}

void Playback::give(const Order& order)
{
    if (moment().tick() > 0) {
        takeOver(order);
    } else {
        m_document.appendItem("orders", toJson(Value::of(order)));
    }
}

void Playback::takeOver(const Order& order)
{
    const int tick = moment().tick();
    const cqb::Command* command = moment().doctrine().commandOf(moment().document().memberFor(order).value_or(0));
    const auto underWay = command ? std::optional(moment().document().orders[command->id]) : std::nullopt;
    goToTick(tick);
    std::size_t index = 0;
    if (m_document.change<Document>(tr("Give Order"),
                                    [&](Document& next) { index = interruptAt(next, order, tick, underWay); })) {
        m_document.select(itemPath("orders", index));
        m_playsOn = true;
    }
}

} // namespace playbench::cqb
