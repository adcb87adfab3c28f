#include "core/base/finding.h"

namespace playbench {

std::span<const Choice> choicesOf(Severity /*unused*/)
{
    static constexpr std::array choices{Choice{"info", "Note"}, Choice{"warning", "Warning"}, Choice{"error", "Error"}};
    return choices;
}

Rows Finding::rows()
{
    return {
        row<&Finding::severity>("severity", "Severity", "An error makes `check` exit with 1."),
        row<&Finding::code>("code", "Code", "A stable name for this kind of finding."),
        row<&Finding::path>("path", "Path", "The dotted path of the thing concerned."),
        row<&Finding::message>("message", "Message", "What is wrong."),
        row<&Finding::time>("time", "Time", "When it happens in the run.").unit("s"),
    };
}

} // namespace playbench
