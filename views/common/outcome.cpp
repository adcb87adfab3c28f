#include "views/common/outcome.h"

#include "core/formats/assets_of.h"
#include "core/formats/linked_files.h"
#include "core/formats/rerecording.h"

namespace playbench {

Result<Outcome> computeOutcome(const Value& document, const Outcome& earlier, LatestJob::Control& control)
{
    // A linked file may have changed since.
    if (earlier.recording && earlier.document == document && linkedFilesOf(document).empty()) {
        return earlier;
    }
    auto run = startRunWithFiles(document, earlier.recording ? &earlier.finished() : nullptr);
    if (!run) {
        return fail(run.error());
    }
    auto recording = recordAgain(std::move(*run), earlier.recording.get(), [&control](double time) {
        control.progress = time;
        return !control.isCancelled;
    });
    if (!recording) {
        return fail("cancelled");
    }
    std::vector<Finding> findings = withMissingFiles(document, recording->finished().findings());
    const std::uint64_t hash = recording->finished().hash();
    return Outcome{document, std::make_shared<const Recording>(std::move(*recording)), std::move(findings), hash};
}

} // namespace playbench
