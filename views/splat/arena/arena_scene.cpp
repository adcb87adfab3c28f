#include "views/splat/arena/arena_scene.h"

#include "views/common/theme.h"
#include "views/splat/teams.h"

#include <QQuickItem>
#include <QWidget>

namespace playbench::splat {
namespace {

QVariantList teamColourList()
{
    QVariantList teams;
    for (int team = 0; team < teamCount; ++team) {
        teams.append(teamColour(team));
    }
    return teams;
}

QVariantList scoresOf(const SplatPlayback& playback)
{
    const ByTeam<double> shares = playback.present().ink().shares();
    QVariantList scores;
    for (const int team : playback.teams()) {
        scores.append(QVariantMap{{"colour", teamColour(team)},
                                  {"textColour", legible(teamColour(team))},
                                  {"share", shares[team]},
                                  {"text", scoreText(team, shares[team])}});
    }
    return scores;
}

/// For the eye only: the next bombs drop in along the normal of the face that they will hit.
QVariantList flyingBombsOf(const SplatPlayback& playback)
{
    constexpr double flightSeconds = 0.4;
    constexpr int mostBalls = 8;
    const SplatRun& run = playback.finished();
    const std::size_t first = playback.present().stepsTaken();
    QVariantList balls;
    for (std::size_t step = first; step < std::min(run.stepsTaken(), first + mostBalls); ++step) {
        const Bomb& bomb = run.bombOfStep(step);
        const double left = (bomb.time - playback.document().playhead().time()) / flightSeconds;
        const auto point = left < 1 ? run.level().nearest(bomb.at, bomb.normal) : std::nullopt;
        if (point) {
            const Vec3 away = (run.level().facets()[point->facet].normal * left) + Vec3(0, left * (2 - left), 0);
            balls.append(QVariantMap{{"position", toVector(point->position + (away * bomb.radius))},
                                     {"radius", 0.2 * bomb.radius * std::min(1.0, 4 * (1 - left))},
                                     {"colour", teamColour(bomb.team)}});
        }
    }
    return balls;
}

/// -1 if the path names none.
int objectAt(const Scenery& scenery, const std::string& path)
{
    for (int object = 1; object < scenery.objectCount(); ++object) {
        if (scenery.pathOfObject(object) == path) {
            return object;
        }
    }
    return -1;
}

} // namespace

ArenaScene::ArenaScene(QWidget& widget, const SplatPlayback& playback)
    : m_playback(playback),
      m_view(QUrl("qrc:/Playbench/Splat/Arena.qml"), widget),
      m_plates(std::make_unique<InkPlates>(&widget))
{
    set("stageColour", theme().stage);
    set("windowColour", theme().window);
    set("borderColour", theme().border);
    set("textColour", theme().text);
    set("mutedTextColour", theme().mutedText);
    set("accentColour", theme().accent);
    set("surfaceColour", surfaceColour());
    set("teamColours", teamColourList());
    connect(&playback, &SplatPlayback::replaced, this, &ArenaScene::showLevel);
    connect(&playback, &SplatPlayback::moved, this, &ArenaScene::showMoment);
    connect(&playback.document(), &OpenDocument::selectionChanged, this, &ArenaScene::showSelection);
    connect(m_plates.get(), &InkPlates::replaced, this, &ArenaScene::showPlates);
    connect(&m_view, &OffscreenScene::loaded, this, &ArenaScene::fillRoot);
    connect(&m_view, &OffscreenScene::drawn, this, &ArenaScene::addPlateSlots);
    connect(&m_view, &OffscreenScene::failed, this, [this] {
        setObjects("plates", {});
        m_plates.reset();
    });
    showLevel();
    showMoment();
}

ArenaScene::~ArenaScene()
{
    setObjects("plates", {});
}

void ArenaScene::set(const char* property, const QVariant& value)
{
    m_properties[property] = value;
    if (QQuickItem* root = m_view.root()) {
        root->setProperty(property, value);
    } else {
        Q_EMIT changed();
    }
}

bool ArenaScene::isComplete() const
{
    return m_plates && !m_plates->isBusy() && shown("plateSlots").toInt() >= shown("plates").toList().size();
}

void ArenaScene::drawAsDecals(bool asDecals)
{
    m_asDecals = asDecals;
    showMoment();
}

void ArenaScene::fillRoot()
{
    for (const auto& [property, value] : m_properties.asKeyValueRange()) {
        m_view.root()->setProperty(property.constData(), value);
    }
    addPlateSlots();
}

void ArenaScene::showPlates()
{
    setObjects("plates", m_plates->forQml());
    set("plateSize", m_plates->plateSize());
    addPlateSlots();
}

/// Making a model and its material takes a while, so each frame adds only a few, and the next level reuses them.
void ArenaScene::addPlateSlots()
{
    constexpr qsizetype slotsPerFrame = 48;
    const qsizetype present = shown("plateSlots").toInt();
    if (const qsizetype wanted = shown("plates").toList().size(); m_view.root() != nullptr && present < wanted) {
        set("plateSlots", std::min(wanted, present + slotsPerFrame));
    }
}

void ArenaScene::showLevel()
{
    set("hasDriedRim", m_playback.finished().document().features.rim);
    showSelection();
}

void ArenaScene::showMoment()
{
    if (m_plates) {
        const Ink& ink = m_playback.present().ink();
        m_plates->show(m_asDecals ? Ink(ink.sharedLevel()) : ink);
    }
    set("decalsShown", m_asDecals ? static_cast<int>(m_playback.present().stepsTaken()) : 0);
    set("scores", scoresOf(m_playback));
    set("flyingBombs", flyingBombsOf(m_playback));
}

void ArenaScene::showSelection()
{
    const Level& level = m_playback.finished().level();
    QVector4D ring;
    if (const auto index = m_playback.selectedBomb()) {
        const Bomb& bomb = m_playback.document().value().as<Document>().bombs[*index];
        if (const auto point = level.nearest(bomb.at, bomb.normal)) {
            ring = {toVector(point->position), static_cast<float>(0.1 * bomb.radius)};
        }
    }
    set("selectedBomb", ring);
    set("selectedObject", objectAt(level.scenery(), m_playback.document().selection()));
}

void ArenaScene::showCamera(const OrbitCamera& camera)
{
    set("eye", toVector(camera.eye()));
    set("eyeAngles", toVector(camera.angles()));
    set("fieldOfView", OrbitCamera::fieldOfView);
    set("viewDistance", camera.distance());
}

void ArenaScene::showAim(const std::optional<Bomb>& bomb)
{
    set("aim", bomb ? QVector4D(toVector(bomb->at), static_cast<float>(bomb->radius)) : QVector4D());
    if (bomb) {
        set("aimColour", teamColour(bomb->team));
    }
}

void ArenaScene::showHint(const QString& text)
{
    set("hint", text);
}

} // namespace playbench::splat
