#include "core/capi/context.h"

#include "core/catalog/labs.h"

namespace playbench::capi {

Result<pb_run> Handles::add(std::unique_ptr<Game> game, pb_kind kind)
{
    if (m_free.empty()) {
        if (m_slots.size() == mostSlots) {
            return fail("the context already holds the limit of 65,536 runs");
        }
        m_free.push_back(static_cast<std::uint32_t>(m_slots.size()));
        m_slots.emplace_back();
    }
    const std::uint32_t index = m_free.back();
    m_free.pop_back();
    Slot& slot = m_slots[index];
    slot.game = std::move(game);
    slot.kind = kind;
    return (slot.generation * mostSlots) + index;
}

void Handles::release(pb_run run)
{
    Slot& slot = m_slots[run % mostSlots];
    slot.game.reset();
    if (++slot.generation <= std::numeric_limits<pb_run>::max() / mostSlots) {
        m_free.push_back(run % mostSlots);
    }
}

pb_status refuse(pb_context* context, pb_status status, const Error& error)
{
    Error placed = error;
    if (placed.line > 0 && placed.file.empty()) {
        placed.file = "document";
    }
    context->error = placed.message();
    return status;
}

pb_status refuseNull(pb_context* context)
{
    return context == nullptr ? PB_BAD_ARGUMENT : refuse(context, PB_BAD_ARGUMENT, {"a pointer is null"});
}

pb_status refuseHandle(pb_context* context, pb_run run)
{
    return refuse(context, PB_BAD_HANDLE,
                  {"run " + std::to_string(run) + " was released, or was never loaded in this context"});
}

pb_status refuseKind(pb_context* context, pb_kind wanted, pb_kind found)
{
    return refuse(context, PB_WRONG_KIND,
                  {std::string("this call needs a ") + allLabs()[wanted]->kind + " run, not a " +
                   allLabs()[found]->kind + " run"});
}

} // namespace playbench::capi

const char* pb_version()
{
    return PLAYBENCH_VERSION;
}

pb_context* pb_context_create()
{
    return new pb_context;
}

void pb_context_destroy(pb_context* context)
{
    delete context;
}

const char* pb_error(const pb_context* context)
{
    return context == nullptr ? "the context is null" : context->error.c_str();
}
