#include "views/splat/splat_view.h"

#include "core/base/json_writer.h"
#include "views/common/icons.h"
#include "views/splat/arena_stage.h"
#include "views/splat/burst_table.h"
#include "views/splat/coverage_plot.h"
#include "views/splat/splat_tools.h"
#include "views/splat/teams.h"

#include <QActionGroup>

namespace playbench::splat {

SplatView::SplatView(OpenDocument& document, Commands& commands)
    : m_document(document), m_commands(commands), m_playback(document), m_thrower(m_playback)
{
}

LabView::Panels SplatView::createPanels()
{
    m_stage = new ArenaStage(m_playback, m_thrower);
    addThrowCommands();
    addBurstCommands();
    QAction* fit = m_commands.add({"splat.fit", tr("Show the Whole Arena"), "arrows-fullscreen", Qt::Key_0},
                                  [this] { m_stage->showWholeArena(); });
    return {.stage = m_stage,
            .tools = new SplatTools(m_document, m_thrower, m_commands),
            .timeline = createCoveragePlot(m_playback),
            .side = {{tr("Bursts"), new BurstTable(m_playback)}},
            .transport = {fit},
            .sideShare = 34};
}

void SplatView::addThrowCommands()
{
    m_commands.add({"splat.throw", tr("Throw at the Middle of the View"), {}, Qt::Key_T}, [this] {
        if (const auto point = m_stage->pointInView()) {
            m_thrower.throwAt(*point);
        }
    });
    auto* teams = new QActionGroup(this);
    for (int team = 0; team < teamCount; ++team) {
        QAction* action = m_commands.add(
            {QStringLiteral("splat.team%1").arg(team), tr("Team %1").arg(teamName(team)), {}, Qt::Key_1 + team, true},
            [this, team] { m_thrower.setTeam(team); });
        action->setIcon(themedIcon("droplet-fill", teamColour(team)));
        action->setChecked(team == m_thrower.next().team);
        teams->addAction(action);
    }
    static constexpr double radiusStep = 0.1;
    m_commands.add({"splat.smaller", tr("Smaller Bomb"), {}, Qt::Key_BracketLeft},
                   [this] { m_thrower.setRadius(std::max(radiusStep, m_thrower.next().radius - radiusStep)); });
    m_commands.add({"splat.larger", tr("Larger Bomb"), {}, Qt::Key_BracketRight},
                   [this] { m_thrower.setRadius(m_thrower.next().radius + radiusStep); });
}

void SplatView::addBurstCommands()
{
    m_commands.add({"splat.previousSeed", tr("Previous Seed"), {}, Qt::Key_Left}, [this] { m_thrower.stepSeed(-1); });
    m_commands.add({"splat.nextSeed", tr("Next Seed"), {}, Qt::Key_Right}, [this] { m_thrower.stepSeed(1); });
    m_commands.add({"splat.randomness", tr("Flip Randomness"), {}, Qt::Key_R}, [this] {
        m_document.set("randomness", m_document.value().as<Document>().randomness ? "false" : "true");
    });
    m_commands.add({"splat.placement", tr("Flip Walk and Ray"), {}, Qt::Key_W}, [this] {
        const bool walks = m_document.value().as<Document>().placement == Placement::Walk;
        m_document.set("placement", choiceOf(walks ? Placement::Ray : Placement::Walk).key);
    });
    m_commands.add({"splat.clear", tr("Remove All Bombs"), "trash"}, [this] {
        m_document.change<Document>(tr("Remove All Bombs"), [](Document& document) { document.bombs = {}; });
    });
}

QString SplatView::headline() const
{
    const ByTeam<double> shares = m_playback.present().ink().shares();
    QStringList scores;
    for (const int team : m_playback.teams()) {
        scores.append(scoreText(team, shares[team]));
    }
    return tr("%1 of %L2 m²").arg(scores.join(" · ")).arg(m_playback.finished().level().paintableArea(), 0, 'f', 1);
}

LabView::ItemText SplatView::describeItem(std::string_view list, std::size_t index) const
{
    const auto& document = m_document.value().as<Document>();
    if (list == "bombs") {
        const Bomb& bomb = document.bombs[index];
        return {{}, tr("%L1 s %2").arg(bomb.time, 0, 'f', 1).arg(teamName(bomb.team))};
    }
    if (list == "boxes") {
        const Vec3 size = document.boxes[index].max - document.boxes[index].min;
        return {{}, tr("%L1×%L2×%L3").arg(size.x, 0, 'g', 3).arg(size.y, 0, 'g', 3).arg(size.z, 0, 'g', 3)};
    }
    return {{}, tr("radius %L1 m").arg(document.spheres[index].radius)};
}

std::string SplatView::newItem(std::string_view list) const
{
    const auto point = m_stage->pointInView();
    if (list == "bombs") {
        return toJson(Value::of(point ? m_thrower.aimedAt(*point) : m_thrower.next()));
    }
    // A new object stands on whatever is in the middle of the view.
    const Vec3 at = point ? glm::floor((point->position * 10.0) + 0.5) / 10.0 : Vec3(0);
    if (list == "boxes") {
        const Vec3 corner(std::round(at.x - 0.5), at.y, std::round(at.z - 0.5));
        return toJson(Value::of(Box{corner, corner + 1.0}));
    }
    return toJson(Value::of(Sphere{.at = at}));
}

} // namespace playbench::splat
