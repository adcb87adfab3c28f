#include "core/base/json_writer.h"
#include "core/base/path.h"
#include "core/capi/context.h"
#include "core/capi/games.h"
#include "core/capi/saving.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"

using namespace playbench;
using namespace playbench::capi;

namespace {

pb_status handOver(pb_context* context, std::unique_ptr<Game> game, pb_kind kind, pb_run* run)
{
    const Result<pb_run> handle = context->handles.add(std::move(game), kind);
    *run = handle.value_or(0);
    return handle ? PB_OK : refuse(context, PB_BAD_ARGUMENT, handle.error());
}

template <typename Write>
pb_status lendText(pb_context* context, pb_run run, const char** text, size_t* size, const Write& write)
{
    return call<Game>(context, run, {static_cast<const void*>(text)}, [&](Game& game) {
        context->text = write(game);
        *text = context->text.c_str();
        if (size != nullptr) {
            *size = context->text.size();
        }
    });
}

} // namespace

pb_status pb_load(pb_context* context, const char* json, size_t size, pb_run* run)
{
    if (context == nullptr || json == nullptr || run == nullptr) {
        return refuseNull(context);
    }
    *run = 0;
    const Result<Value> document = readDocument({json, size});
    auto game = document.and_then([](const Value& read) { return startGame(read); });
    return game ? handOver(context, std::move(*game), kindOf(*document), run)
                : refuse(context, PB_BAD_DOCUMENT, game.error());
}

pb_status pb_restore(pb_context* context, const char* saved, size_t size, pb_run* run)
{
    if (context == nullptr || saved == nullptr || run == nullptr) {
        return refuseNull(context);
    }
    *run = 0;
    const Result<Saved> read = readSaved({saved, size});
    auto game = read.and_then([](const Saved& from) { return startGame(from.document); });
    if (!game) {
        return refuse(context, PB_BAD_DOCUMENT, game.error());
    }
    const Status replayed = replay(**game, *read);
    return replayed ? handOver(context, std::move(*game), kindOf(read->document), run)
                    : refuse(context, PB_MISMATCH, replayed.error());
}

pb_status pb_copy(pb_context* context, pb_run run, pb_run* copy)
{
    return call<Game>(context, run, {copy}, [&](const Game& game) {
        return handOver(context, game.copy(), context->handles.find(run)->kind, copy);
    });
}

pb_status pb_release(pb_context* context, pb_run run)
{
    return call<Game>(context, run, {}, [&](const Game&) { context->handles.release(run); });
}

pb_status pb_set(pb_context* context, pb_run run, const char* path, const char* json)
{
    return call<Game>(context, run, {path, json}, [&](const Game& game) {
        const std::array change{Assignment{path, json}};
        auto restarted = withAssignments(game.loaded(), change).and_then([&](const Value& changed) {
            return startGame(changed, &game);
        });
        if (!restarted) {
            return refuse(context, PB_BAD_DOCUMENT, restarted.error());
        }
        context->handles.find(run)->game = std::move(*restarted);
        return PB_OK;
    });
}

pb_status pb_advance(pb_context* context, pb_run run, double time)
{
    return call<Game>(context, run, {},
                      [&](Game& game) { return checkTime(time).and_then([&] { return game.advanceTo(time); }); });
}

pb_status pb_finish(pb_context* context, pb_run run)
{
    return call<Game>(context, run, {}, [](Game& game) { return game.finish(); });
}

pb_status pb_get_info(pb_context* context, pb_run run, pb_info* info)
{
    return call<Game>(context, run, {info}, [&](const Game& game) {
        const pb_kind kind = context->handles.find(run)->kind;
        *info = {game.time(), kind, allLabs()[kind]->simulationVersion, toInt32(game.isOver())};
    });
}

pb_status pb_hash(pb_context* context, pb_run run, uint64_t* hash)
{
    return call<Game>(context, run, {hash}, [&](Game& game) { *hash = game.hash(); });
}

pb_status pb_save(pb_context* context, pb_run run, const char** text, size_t* size)
{
    return lendText(context, run, text, size, savedText);
}

pb_status pb_document(pb_context* context, pb_run run, const char** json, size_t* size)
{
    return lendText(context, run, json, size, [](const Game& game) { return toJson(game.document()); });
}

pb_status pb_metrics(pb_context* context, pb_run run, const char** json, size_t* size)
{
    return lendText(context, run, json, size,
                    [](const Game& game) { return toJson(game.metrics(), JsonStyle::OneLine); });
}
