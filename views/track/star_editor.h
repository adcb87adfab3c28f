#pragma once

#include "core/track/editing/rhythm_edits.h"
#include "core/track/editing/star_edits.h"
#include "views/track/track_playback.h"

namespace playbench::track {

/// Applies the core's edits to the stars in focus, each as one undo step.
class StarEditor : public QObject {
    Q_OBJECT

public:
    explicit StarEditor(TrackPlayback& playback) : m_playback(playback) {}

    /// What hits and tempo changes are placed on.
    [[nodiscard]] Tick snap() const { return m_snap; }
    void setSnap(Tick snap);

    void change(const QString& label, const StarChange& change);
    void insert();
    void remove();
    [[nodiscard]] Value copy() const;
    /// After the stars in focus.
    void paste(const std::string& json);
    void lock();
    void reset();
    void rerollUnlocked();

    /// Adds a hit at the nearest snap, or removes the one that is there.
    void toggleHit(double time);
    void removeHitAt(const Hit& hit);
    /// One that changes nothing yet, at the nearest snap.
    [[nodiscard]] TempoChange tempoChangeAt(double time) const;
    void addTempoChange(double time);
    void tapIn(const std::vector<Tap>& taps);

    /// Makes any edit, and then says what the chart could not hold.
    void rewrite(const QString& label, const std::function<Losses(Document&)>& apply);
    bool edit(const QString& label, const std::function<void(Document&)>& apply);

Q_SIGNALS:
    void snapChanged();

private:
    /// The panels may still show the track as it was before the last edit.
    [[nodiscard]] StarRange focus() const;
    void insertAfterFocus(const QString& label, std::span<const LockedStar> stars);

    TrackPlayback& m_playback;
    Tick m_snap = ticksPerBeat / 2;
};

} // namespace playbench::track
