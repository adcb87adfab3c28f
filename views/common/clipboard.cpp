#include "views/common/clipboard.h"

#include "core/base/json_writer.h"
#include "views/common/text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace playbench {
namespace {

class Clipboard {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)
};

} // namespace

void addClipboardCommands(Commands& commands, const ClipboardWork& work)
{
    const auto copy = [work] { QGuiApplication::clipboard()->setText(toQString(toJson(work.copy()))); };
    commands.add({"edit.cut", Clipboard::tr("Cu&t"), "scissors", QKeySequence::Cut}, [copy, work] {
        copy();
        work.erase();
    });
    commands.add({"edit.copy", Clipboard::tr("&Copy"), "files", QKeySequence::Copy}, copy);
    commands.add({"edit.paste", Clipboard::tr("&Paste"), "clipboard", QKeySequence::Paste},
                 [work] { work.paste(QGuiApplication::clipboard()->text().toStdString()); });
}

} // namespace playbench
