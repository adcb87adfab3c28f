#pragma once

#include "core/base/value.h"
#include "views/common/commands.h"

/// Parts of documents travel through the clipboard as JSON text.
namespace playbench {

struct ClipboardWork {
    std::function<Value()> copy;
    std::function<void()> erase;
    std::function<void(const std::string& json)> paste;
};

/// Adds `edit.cut`, `edit.copy` and `edit.paste`.
void addClipboardCommands(Commands& commands, const ClipboardWork& work);

} // namespace playbench
