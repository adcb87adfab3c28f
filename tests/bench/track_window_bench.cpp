#include "app/gui/main_window.h"
#include "core/formats/document_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/window_program.h"
#include "tests/support/test.h"
#include "views/track/constellation_stage.h"
#include "views/track/track_timeline.h"

#include <QTemporaryDir>
#include <fmt/core.h>

namespace playbench::track {
namespace {

/// The real window at 1280 x 720 with one track, in the middle of it.
class TrackOnShow {
public:
    explicit TrackOnShow(int stars)
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bench.track.json");
        Document document;
        document.stars = stars;
        document.specials = {0.1, 0.1, 0.1};
        test::must(saveDocument(Value::of(document), path.toStdString()));
        m_window.show();
        m_window.files().open({path});
        while (m_window.isBusy()) {
            QTest::qWait(10);
        }
        playhead().seek(playhead().end() / 2);
    }

    /// `act` gets a number that swings from 0 to 1 and back. Each call ends with the repaint that it asked for.
    double secondsPerFrame(const std::function<void(TrackOnShow&, double)>& act)
    {
        constexpr int frames = 40;
        return bench::secondsPerCall([&] {
                   for (int frame = 0; frame < frames; ++frame) {
                       act(*this, std::abs((2.0 * frame / frames) - 1));
                       QCoreApplication::processEvents();
                   }
               }) /
               frames;
    }

    Playhead& playhead() { return m_window.tabs().current()->document().playhead(); }
    ConstellationStage& stage() { return *m_window.findChild<ConstellationStage*>(); }
    TrackTimeline& timeline() { return *m_window.findChild<TrackTimeline*>(); }

private:
    MainWindow m_window;
};

void trackFrames()
{
    const bench::WindowProgram program("offscreen");
    using Act = std::function<void(TrackOnShow&, double)>;
    const std::array<std::pair<const char*, Act>, 5> acts{{
        {"playing, zoomed all the way out",
         [](TrackOnShow& show, double swing) {
             show.stage().setScale(0);
             show.timeline().setSpan(show.playhead().end());
             show.playhead().seek((show.playhead().end() / 2) + swing);
         }},
        {"playing", [](TrackOnShow& show,
                       double swing) { show.playhead().seek((show.playhead().end() / 2) + (40 * swing) - 20); }},
        {"panning", [](TrackOnShow& show,
                       double swing) { show.stage().lookAt(show.stage().centre() + QPointF(4 * (swing - 0.5), 0)); }},
        {"zooming the stage through its whole range",
         [](TrackOnShow& show, double swing) { show.stage().setScale(std::pow(240, swing)); }},
        {"zooming the timeline from 1 s to the whole track",
         [](TrackOnShow& show, double swing) { show.timeline().setSpan(std::pow(show.playhead().end(), swing)); }},
    }};
    for (const auto& [what, act] : acts) {
        const double shortTrack = TrackOnShow(100).secondsPerFrame(act);
        bench::compare(fmt::format("A frame of a 100,000-star track, {}", what),
                       TrackOnShow(100'000).secondsPerFrame(act), {{"A 100-star track", shortTrack}}, 1 / 1.5);
    }
}

PLAYBENCH_BENCHMARK(trackFrames);

} // namespace
} // namespace playbench::track
