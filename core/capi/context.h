#pragma once

#include "core/capi/game.h"
#include "core/capi/playbench.h"

namespace playbench::capi {

/// A handle is a slot's index and its generation. A slot that has used up its generations is never filled again.
class Handles {
public:
    struct Slot {
        std::unique_ptr<Game> game;
        pb_kind kind = PB_TRACK;
        std::uint32_t generation = 1;
    };

    [[nodiscard]] Result<pb_run> add(std::unique_ptr<Game> game, pb_kind kind);
    /// `run` must be live.
    void release(pb_run run);

    [[nodiscard]] Slot* find(pb_run run)
    {
        const std::size_t index = run % mostSlots;
        const bool isLive =
            index < m_slots.size() && m_slots[index].generation == run / mostSlots && m_slots[index].game;
        return isLive ? &m_slots[index] : nullptr;
    }

private:
    static constexpr std::uint32_t mostSlots = 1U << 16U;

    std::vector<Slot> m_slots;
    std::vector<std::uint32_t> m_free;
};

} // namespace playbench::capi

// NOLINTNEXTLINE(readability-identifier-naming): C knows it by this name.
struct pb_context {
    playbench::capi::Handles handles;
    pb_space space = PB_SPACE_GLTF;
    std::string error;

    // What calls lend to the game.
    std::string text;
    std::vector<pb_vertex> vertices;
    std::vector<pb_ink_change> changes;
    std::vector<std::uint8_t> pixels;
    std::vector<pb_report> radio;
    std::vector<pb_ending> endings;
};

namespace playbench::capi {

/// Keeps the error's text for `pb_error`, and gives the status back.
pb_status refuse(pb_context* context, pb_status status, const Error& error);
pb_status refuseNull(pb_context* context);
pb_status refuseHandle(pb_context* context, pb_run run);
pb_status refuseKind(pb_context* context, pb_kind wanted, pb_kind found);

/// Checks the context, the handle and the pointers, then calls `work` with the run as a `Wanted`.
/// `work` gives nothing, a `pb_status`, or a `Status` whose error is about the call's arguments.
template <typename Wanted, typename Work>
pb_status call(pb_context* context, pb_run run, std::initializer_list<const void*> pointers, const Work& work)
{
    if (context == nullptr) {
        return PB_BAD_ARGUMENT;
    }
    const Handles::Slot* slot = context->handles.find(run);
    if (slot == nullptr) {
        return refuseHandle(context, run);
    }
    if constexpr (!std::is_same_v<Wanted, Game>) {
        if (slot->kind != Wanted::kind) {
            return refuseKind(context, Wanted::kind, slot->kind);
        }
    }
    for (const void* pointer : pointers) {
        if (pointer == nullptr) {
            return refuseNull(context);
        }
    }
    auto& game = static_cast<Wanted&>(*slot->game);
    if constexpr (std::is_void_v<decltype(work(game))>) {
        work(game);
        return PB_OK;
    } else if constexpr (std::is_same_v<decltype(work(game)), pb_status>) {
        return work(game);
    } else {
        const Status done = work(game);
        return done ? PB_OK : refuse(context, PB_BAD_ARGUMENT, done.error());
    }
}

template <typename T> [[nodiscard]] constexpr std::int32_t toInt32(T value)
{
    return static_cast<std::int32_t>(value);
}

} // namespace playbench::capi
