#include "views/common/stage_hint.h"

#include <QEvent>
#include <QSettings>

namespace playbench {

StageHint::StageHint(QWidget& stage, OpenDocument& document, const LabUi& ui) : QLabel(ui.firstSteps(), &stage)
{
    setProperty("role", "note");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMargin(10);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    stage.installEventFilter(this);
    place();

    const QString seen = QStringLiteral("hints/") + ui.kind;
    setVisible(document.value() == document.lab().starter() && !QSettings().value(seen).toBool());
    connect(&document, &OpenDocument::valueChanged, this, [this, seen] {
        if (!isHidden()) {
            QSettings().setValue(seen, true);
            hide();
        }
    });
}

void StageHint::place()
{
    constexpr int gap = 16;
    constexpr int top = 64;
    const int unwrapped = fontMetrics().size(0, text()).width() + (2 * (margin() + gap));
    const int width = std::min(unwrapped, parentWidget()->width() - (2 * gap));
    setGeometry((parentWidget()->width() - width) / 2, top, width, heightForWidth(width));
    raise();
}

bool StageHint::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

} // namespace playbench
