#include "app/gui/example_card.h"

#include "views/common/text.h"
#include "views/common/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace playbench {
namespace {

constexpr int cardPadding = 8;
constexpr int noteLines = 2;

/// Shortened by whole words until it fits the area.
QString fittedText(QString text, const QFontMetrics& metrics, const QRect& area)
{
    while (text.contains(' ') && metrics.boundingRect(area, Qt::TextWordWrap, text).height() > area.height()) {
        text = text.left(text.lastIndexOf(' ')) + QStringLiteral("…");
    }
    return text;
}

} // namespace

ExampleCard::ExampleCard(const QString& title, QString notes) : m_notes(std::move(notes))
{
    setText(title);
    setToolTip(plainToolTip(m_notes));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(pictureSize + QSize(0, ((1 + noteLines) * fontMetrics().lineSpacing()) + (2 * cardPadding)));
}

void ExampleCard::setPicture(const QImage& picture)
{
    m_picture = picture;
    update();
}

void ExampleCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setClipPath(outline);
    painter.fillRect(rect(), theme().raised);
    painter.fillRect(QRect({}, pictureSize), theme().stage);
    painter.drawImage(QRect({}, pictureSize), m_picture);
    painter.setClipping(false);
    painter.strokePath(outline, underMouse() || hasFocus() ? theme().accent : theme().border);

    QRect area = rect().adjusted(cardPadding, pictureSize.height() + cardPadding - 2, -cardPadding, -cardPadding + 2);
    painter.setPen(theme().text);
    painter.setFont(scaledFont(1, QFont::Bold));
    painter.drawText(area, painter.fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    area.setTop(area.top() + fontMetrics().lineSpacing() + 2);
    painter.setPen(theme().mutedText);
    painter.setFont(scaledFont(0.88));
    painter.drawText(area, Qt::TextWordWrap, fittedText(m_notes, painter.fontMetrics(), area));
}

void ExampleCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace playbench
