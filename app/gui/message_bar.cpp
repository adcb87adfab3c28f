#include "app/gui/message_bar.h"

#include "views/common/icons.h"
#include "views/common/text.h"

#include <QApplication>
#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QStyle>
#include <QToolButton>

namespace playbench {
namespace {

/// A click beside the bar, or Space, which plays.
bool goesOnWorking(const QEvent& event, const QWidget& bar)
{
    if (event.type() == QEvent::MouseButtonPress) {
        return !bar.rect().contains(
            bar.mapFromGlobal(static_cast<const QMouseEvent&>(event).globalPosition().toPoint()));
    }
    return event.type() == QEvent::ShortcutOverride && static_cast<const QKeyEvent&>(event).key() == Qt::Key_Space;
}

} // namespace

MessageBar::MessageBar(QWidget& parent) : QFrame(&parent), m_label(plainLabel())
{
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* closeButton = new QToolButton;
    closeButton->setIcon(themedIcon("x-lg"));
    closeButton->setToolTip(tr("Dismiss"));
    closeButton->setAccessibleName(closeButton->toolTip());
    connect(closeButton, &QToolButton::clicked, this, [this] {
        m_warnings.clear();
        dismiss();
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 8, 6, 8);
    layout->addWidget(m_label, 1);
    layout->addWidget(closeButton, 0, Qt::AlignTop);
    m_reading.setSingleShot(true);
    m_reading.setInterval(std::chrono::seconds(2));
    qApp->installEventFilter(this);
    hide();
}

void MessageBar::report(const QString& message)
{
    constexpr int mostMessages = 4;
    m_messages.removeAll(message);
    m_messages.append(message);
    m_messages = m_messages.last(std::min<qsizetype>(mostMessages, m_messages.size()));
    showAs("error");
}

void MessageBar::note(const QString& message)
{
    m_messages = {message};
    showAs(m_warnings.isEmpty() ? "note" : "error");
}

void MessageBar::warn(const QString& message)
{
    m_warnings = {message};
    showAs("error");
}

void MessageBar::showAs(const char* role)
{
    setProperty("role", role);
    style()->unpolish(this);
    style()->polish(this);
    m_label->setText(text());
    m_reading.start();
    place();
    show();
    raise();
}

void MessageBar::dismiss()
{
    m_messages.clear();
    m_warnings.isEmpty() ? hide() : showAs("error");
}

void MessageBar::place()
{
    constexpr int widest = 640;
    // Below the scores and grades that stages show along their top.
    constexpr int top = 150;
    const int width = std::min(widest, parentWidget()->width());
    setGeometry((parentWidget()->width() - width) / 2, top, width, heightForWidth(width));
}

bool MessageBar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && watched == parent()) {
        place();
    } else if (isVisible() && goesOnWorking(*event, *this) && !isError() && !isNew()) {
        dismiss();
    }
    return false;
}

} // namespace playbench
