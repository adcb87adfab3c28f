#include "core/capi/saving.h"

#include "core/base/hash.h"
#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"

namespace playbench::capi {

Rows SaveHead::rows()
{
    return {row<&SaveHead::simulationVersion>("simulationVersion", "Simulation version", "Of the build that saved."),
            row<&SaveHead::hash>("hash", "Hash", "The run's hash when it was saved."),
            row<&SaveHead::progress>("progress", "Progress", "What the game did.")};
}

std::string savedText(Game& game)
{
    const Value document = game.document();
    const SaveHead head{labOf(document).simulationVersion, toHex(game.hash()), game.progress()};
    return toJson(Value::of(head), JsonStyle::OneLine) + '\n' + toJson(document);
}

Result<Saved> readSaved(std::string_view text)
{
    if (const Status fits = checkDocumentSize(text.size()); !fits) {
        return fail(fits.error());
    }
    const std::size_t lineEnd = text.find('\n');
    const auto head = readJson(typeOf<SaveHead>(), text.substr(0, lineEnd));
    if (!head || lineEnd == std::string_view::npos) {
        return fail("this is not what pb_save writes" + (head ? "" : ": " + head.error().message()));
    }
    return readDocument(text.substr(lineEnd)).map([&](const Value& document) {
        return Saved{head->as<SaveHead>(), document};
    });
}

Status replay(Game& fresh, const Saved& saved)
{
    const Status resumed = fresh.resume(saved.head.progress);
    if (resumed && toHex(fresh.hash()) == saved.head.hash) {
        return {};
    }
    // Most runs are the same in two versions, so the version alone refuses nothing.
    if (const int version = labOf(saved.document).simulationVersion; saved.head.simulationVersion != version) {
        return fail("it was saved with simulation version " + std::to_string(saved.head.simulationVersion) +
                    ", and plays differently in version " + std::to_string(version));
    }
    return resumed ? fail("it replays to another hash than was saved: it was changed, or a build fails pb_self_test")
                   : resumed;
}

} // namespace playbench::capi
