#include "views/splat/splat_view.h"

#include "core/base/json_writer.h"
#include "core/splat/study/object_edits.h"
#include "views/common/file_choice.h"
#include "views/common/icons.h"
#include "views/common/relinking.h"
#include "views/common/text.h"
#include "views/splat/arena/arena_stage.h"
#include "views/splat/burst_table.h"
#include "views/splat/coverage_plot.h"
#include "views/splat/decal_panel.h"
#include "views/splat/splat_stage.h"
#include "views/splat/splat_tools.h"
#include "views/splat/study/studies.h"
#include "views/splat/teams.h"

#include <QActionGroup>

namespace playbench::splat {

SplatView::SplatView(OpenDocument& document, Commands& commands)
    : m_document(document),
      m_commands(commands),
      m_playback(document),
      m_thrower(m_playback),
      m_focus(m_playback, m_thrower),
      m_additions(m_playback, m_thrower, this)
{
}

LabView::Panels SplatView::createPanels()
{
    m_stage = new ArenaStage(m_focus, m_thrower);
    connect(m_stage, &ArenaStage::modelsDropped, &m_additions, &Additions::dropProps);
    addToolCommands();
    addThrowCommands();
    addBurstCommands();
    addArenaCommands();
    auto* stage = new SplatStage(m_stage, m_focus, m_thrower, m_commands);
    return {.stage = stage,
            .tools = new SplatTools(m_document, m_thrower, *m_stage, m_commands),
            .timeline = createCoveragePlot(m_playback),
            .side = {{tr("Bursts"), new BurstTable(m_playback)},
                     {tr("Stamps"), createStampTable(m_focus)},
                     {tr("Decals"), new DecalPanel(*m_stage, m_playback, [stage] { stage->setCurrentIndex(0); })}},
            .transport = {m_commands.find("splat.bots"), m_commands.find("splat.walks"), m_commands.find("splat.fit")},
            .sideShare = 38};
}

void SplatView::addToolCommands()
{
    QAction* throwing = m_commands.add({"splat.tool.throw", tr("Throw"), "droplet-fill", Qt::Key_D, true},
                                       [this] { m_stage->setEditing(false); });
    QAction* editing = m_commands.add({"splat.tool.edit", tr("Edit"), "cursor-fill", Qt::Key_V, true},
                                      [this] { m_stage->setEditing(true); });
    auto* tools = new QActionGroup(this);
    tools->addAction(throwing)->setChecked(true);
    tools->addAction(editing);
    // Whoever selects or adds an object means to place it.
    connect(&m_document, &OpenDocument::selectionChanged, editing, [this, editing] {
        if (!m_document.selection().empty() && !m_document.selection().starts_with("bombs.")) {
            editing->trigger();
        }
    });
}

void SplatView::addArenaCommands()
{
    m_commands.add({"splat.prop", tr("Add a Prop from a File…")}, [this] { askForProps(); });
    const auto selectedMesh = [this] { return itemIndex("meshes", m_document.selection()); };
    QAction* setDown = m_commands.add({"splat.setDown", tr("Stand the Prop on the Surface"), {}, Qt::Key_G},
                                      [this] { standProp(m_document.selection()); });
    setDown->setEnabled(selectedMesh().has_value());
    connect(&m_document, &OpenDocument::selectionChanged, setDown,
            [setDown, selectedMesh] { setDown->setEnabled(selectedMesh().has_value()); });
    QAction* relink = m_commands.add({"splat.relink", tr("Find a Missing Model…")},
                                     [this] { relinkMissingFile(m_document, m_stage); });
    followRelinkingNeed(m_document, relink, [relink](bool isNeeded) { relink->setEnabled(isNeeded); });
    m_commands.add({"splat.bots", tr("Play a Bot Match"), "robot", Qt::Key_B}, [this] { m_additions.addBotMatch(); });
    m_commands.add({"splat.walks", tr("Show the Stamps' Walks"), "signpost-split", Qt::Key_K, true},
                   [this] { m_stage->walks().showAll(m_commands.find("splat.walks")->isChecked()); });
    connect(&m_stage->scene().view(), &OffscreenScene::failed, this,
            [this] { m_commands.find("splat.walks")->setEnabled(false); });
    m_commands.add({"splat.fit", tr("Show the Whole Arena"), "arrows-fullscreen", Qt::Key_0},
                   [this] { m_stage->showWholeArena(); });
}

void SplatView::standProp(const std::string& path)
{
    const auto mesh = itemIndex("meshes", path);
    if (const SplatRun& run = m_playback.finished(); mesh && m_document.isOutcomeCurrent()) {
        const Value standing = Value::of(withMeshSetDown(run.document(), run.level(), *mesh));
        if (standing == m_document.value()) {
            Q_EMIT m_document.noted(tr("The prop stays: it stands on something already, or has nothing below it."));
        } else {
            m_document.edit(standing, tr("Stand the Prop on the Surface"));
        }
    }
}

void SplatView::askForProps()
{
    const QStringList files =
        askForFilesLike("prop.glb", m_document, tr("Add a Prop"), m_stage, QFileDialog::ExistingFiles);
    const auto point = m_stage->pointInView();
    m_additions.addProps(files, point ? point->position : Vec3(0));
}

/// A new object stands in the middle of the view.
Vec3 SplatView::placeInView() const
{
    const auto point = m_stage->pointInView();
    return point ? glm::floor((point->position * Vec3(10, 1000, 10)) + 0.5) / Vec3(10, 1000, 10) : Vec3(0);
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
    return tr("%1 of %L2 m²").arg(scores.join(" · ")).arg(m_playback.finished().level().scoredArea(), 0, 'f', 1);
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
    if (list == "meshes") {
        const Mesh& mesh = document.meshes[index];
        const bool isCarried = mesh.model && *mesh.model < std::ssize(document.models);
        return {{},
                isCarried ? toQString(document.models[*mesh.model].name) : QFileInfo(toQString(mesh.file)).fileName()};
    }
    return {{}, tr("radius %L1 m").arg(document.spheres[index].radius)};
}

std::vector<LabView::QuickFix> SplatView::fixesFor(const Finding& finding)
{
    if (finding.code == "buried-mesh") {
        return {{tr("Stand the Prop on the Surface"), [this, path = finding.path] { standProp(path); }}};
    }
    if (finding.code != "hovering-mesh") {
        return {};
    }
    const QString label = tr("Set Hovering Meshes Down");
    const auto setDown = [this, label] {
        if (const SplatRun& run = m_playback.finished(); m_document.isOutcomeCurrent()) {
            m_document.edit(Value::of(withMeshesSetDown(run.document(), run.level())), label);
        }
    };
    return {{label, setDown}};
}

std::string SplatView::newItem(std::string_view list) const
{
    const auto point = m_stage->pointInView();
    if (list == "bombs") {
        return toJson(Value::of(point ? m_thrower.aimedAt(*point) : m_thrower.next()));
    }
    if (list == "meshes") {
        m_commands.find("splat.prop")->trigger();
        return {};
    }
    const Vec3 at = placeInView();
    if (list == "boxes") {
        const Vec3 corner(std::round(at.x - 0.5), at.y, std::round(at.z - 0.5));
        return toJson(Value::of(Box{corner, corner + 1.0}));
    }
    return toJson(Value::of(Sphere{.at = at}));
}

} // namespace playbench::splat
