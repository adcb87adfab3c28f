#pragma once

#include "views/splat/splat_playback.h"

namespace playbench::splat {

/// The bomb in the user's hand, and the edits that throw it.
class Thrower : public QObject {
    Q_OBJECT

public:
    explicit Thrower(const SplatPlayback& playback);

    /// Its team, radius and seed are set.
    [[nodiscard]] const Bomb& next() const { return m_next; }
    void setTeam(int team);
    /// An edit, as the radius is part of a bomb's design.
    void setRadius(double radius);
    void setSeed(std::uint32_t seed);

    /// The bomb in hand as it would burst there, at the playhead.
    [[nodiscard]] Bomb aimedAt(const SurfacePoint& point) const;
    /// Each throw takes the next seed.
    void throwAt(const SurfacePoint& point);
    /// Changes the seed of the bomb in focus, or of the one in hand if there is none.
    void giveSeed(std::uint32_t seed);
    void stepSeed(int steps);

Q_SIGNALS:
    void changed();

private:
    const SplatPlayback& m_playback;
    Bomb m_next;
};

} // namespace playbench::splat
