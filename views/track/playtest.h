#pragma once

#include "core/track/editing/rhythm_edits.h"
#include "core/track/judge.h"
#include "views/track/button_input.h"
#include "views/track/star_editor.h"
#include "views/track/track_sound.h"

namespace playbench::track {

/// What the one button does while a track plays: it is judged, or it taps a rhythm in.
class Playtest : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Off, Player, Autoplay, Tapping };

    /// Of the present playtest, or else the last.
    struct Results {
        Score score;
        std::optional<Judgement> latest;
        std::vector<double> errors; ///< Of the player's hits, in real milliseconds; negative when early.
        double latency = 0;         ///< What was taken off each of them.
    };

    Playtest(TrackPlayback& playback, TrackSound& sound, StarEditor& editor);

    /// From the playhead, after a count-in. It ends when the playhead stops or jumps.
    void start(Mode mode);
    /// A press during plain playing starts a playtest there and then.
    void useButton(const QKeyEvent& event);

    [[nodiscard]] Mode mode() const { return m_mode; }
    /// Beats until the count-in ends; 0 after that.
    [[nodiscard]] int countIn() const;
    [[nodiscard]] const Results& results() const { return m_results; }
    [[nodiscard]] std::span<const Tap> taps() const { return m_taps; }

Q_SIGNALS:
    void modeChanged();
    void resultsChanged();

private:
    void begin(Mode mode, double from);
    void finish();
    void advance(double time);
    void takeJudgement();
    void tap(bool isPress, double time);

    TrackPlayback& m_playback;
    TrackSound& m_sound;
    StarEditor& m_editor;
    KeyClock m_keyClock;
    Mode m_mode = Mode::Off;
    double m_from = 0;
    std::optional<Judge> m_judge;
    Document m_judged;
    Results m_results;
    std::vector<Tap> m_taps;
};

} // namespace playbench::track
