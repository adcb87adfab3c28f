#pragma once

#include "core/formats/debugger/history.h"

#include <QPainter>

/// The people and what they do, in the world's pixels.
namespace playbench::cqb {

[[nodiscard]] QColor memberColour(int member);
[[nodiscard]] QColor colourOf(const Simulation& run, int actor);

/// The latest events first, back to so many ticks ago.
[[nodiscard]] std::vector<Event> recentEvents(const Simulation& moment, int ticks);

void paintCones(QPainter& painter, const Simulation& moment);
/// Trails, routes, the pie's arc and the entry spots.
void paintWays(QPainter& painter, const Simulation& moment);
/// The whole run's trails, for the start, when nothing has happened yet.
void paintForecast(QPainter& painter, const Simulation& finished);
/// With their shots and flashbangs.
void paintActors(QPainter& painter, const Simulation& moment);

/// The squad of another run at the same tick, as outlines with their trails.
void paintGhost(QPainter& painter, const History& ghost, int tick, double radius);
/// `places` are as a document gives them.
void paintDrawnPath(QPainter& painter, Vec2 from, std::span<const Vec2> places, QColor colour);

} // namespace playbench::cqb
