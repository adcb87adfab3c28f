#include "views/splat/arena/arena_scene.h"

#include "views/common/theme.h"
#include "views/splat/teams.h"

#include <QQmlError>
#include <QQuickItem>
#include <QQuickWidget>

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
        scores.append(QVariantMap{
            {"colour", teamColour(team)}, {"share", shares[team]}, {"text", scoreText(team, shares[team])}});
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

ArenaScene::ArenaScene(QQuickWidget& widget, const SplatPlayback& playback) : m_widget(widget), m_playback(playback)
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
    connect(&widget, &QQuickWidget::statusChanged, this, &ArenaScene::fillNewRoot);
    showLevel();
    widget.setResizeMode(QQuickWidget::SizeRootObjectToView);
}

void ArenaScene::load()
{
    if (m_widget.source().isEmpty()) {
        m_widget.setSource(QUrl("qrc:/Playbench/Splat/Arena.qml"));
    }
}

ArenaScene::~ArenaScene()
{
    setObjects("plates", {});
}

void ArenaScene::set(const char* property, const QVariant& value)
{
    m_properties[property] = value;
    if (QQuickItem* root = m_widget.rootObject()) {
        root->setProperty(property, value);
    }
}

void ArenaScene::setObjects(const char* property, const QVariantList& objects)
{
    if (QQuickItem* root = m_widget.rootObject()) {
        root->setProperty(property, objects);
    }
}

void ArenaScene::drawAsDecals(bool asDecals)
{
    m_asDecals = asDecals;
    showMoment();
}

void ArenaScene::fillNewRoot()
{
    if (m_widget.status() == QQuickWidget::Error) {
        Q_EMIT m_playback.document().refused(
            tr("The 3D view cannot be shown: %1").arg(m_widget.errors().value(0).toString()));
    } else if (QQuickItem* root = m_widget.rootObject()) {
        for (const auto& [property, value] : m_properties) {
            root->setProperty(property.c_str(), value);
        }
        makePlates();
        showMoment();
        Q_EMIT loaded();
    }
}

void ArenaScene::makePlates()
{
    auto plates = std::make_unique<InkPlates>(m_playback.finished().ink().sharedLevel());
    setObjects("plates", plates->forQml());
    set("plateSize", plates->atlas().plateSize());
    m_plates = std::move(plates);
}

void ArenaScene::showLevel()
{
    const SplatRun& run = m_playback.finished();
    if (m_plates && &m_plates->atlas().level() != &run.level()) {
        makePlates();
    }
    set("hasDriedRim", run.document().features.rim);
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
