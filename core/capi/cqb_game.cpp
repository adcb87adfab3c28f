#include "core/capi/cqb_game.h"

namespace playbench::capi {

CqbGame::CqbGame(const Value& document, std::unique_ptr<Run> run) : Game(document), m_run(std::move(run)) {}

CqbGame::CqbGame(const CqbGame& other)
    : Game(other),
      m_run(other.m_run ? other.m_run->snapshot() : nullptr),
      m_hosted(other.m_hosted),
      m_time(other.m_time)
{
}

Status CqbGame::checkNotHosted() const
{
    return m_hosted ? fail("this run is in the game's own world, so only pb_cqb_decide advances it") : Status();
}

Status CqbGame::advanceTo(double time)
{
    return checkNotHosted().map([&] {
        m_time = std::max(m_time, time);
        builtIn().advanceTo(m_time);
    });
}

Status CqbGame::finish()
{
    return checkNotHosted().map([&] { m_run->finish(); });
}

Status CqbGame::host()
{
    return cqb::HostedSquad::create(builtIn().documentValue()).map([&](cqb::HostedSquad&& squad) {
        m_hosted.emplace(std::move(squad));
    });
}

Status CqbGame::resume(const Progress& progress)
{
    return progress.isHosted ? host().map([&] { m_run.reset(); }) : advanceTo(progress.time);
}

bool CqbGame::isOver() const
{
    return m_hosted ? !simulation().doctrine().hasWork() : !m_run->nextStepTime();
}

Value CqbGame::document() const
{
    return m_hosted ? m_hosted->document() : builtIn().documentValue();
}

Result<int> CqbGame::give(cqb::Order order)
{
    if (m_hosted) {
        return m_hosted->give(order);
    }
    order.time = order.time < m_time ? m_time : order.time;
    const Result<int> number = builtIn().give(order);
    builtIn().advanceTo(m_time);
    return number;
}

Result<const cqb::Intents*> CqbGame::decide(const cqb::Observation& observation)
{
    if (m_hosted) {
        return m_hosted->decide(observation);
    }
    if (builtIn().tick() > 0) {
        return fail("this run has been advanced, so it is not in the game's own world");
    }
    auto intents = host().and_then([&] { return m_hosted->decide(observation); });
    if (intents) {
        m_run.reset();
    } else {
        m_hosted.reset();
    }
    return intents;
}

} // namespace playbench::capi
