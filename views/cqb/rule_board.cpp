#include "views/cqb/rule_board.h"

#include "core/formats/doctrine/doctrine_book.h"
#include "views/common/painting.h"
#include "views/common/theme.h"
#include "views/cqb/wording.h"

#include <QKeyEvent>
#include <QPainter>

namespace playbench::cqb {
namespace {

/// Paper, then ink.
std::pair<QColor, QColor> lampColours(RuleBoard::Lamp lamp)
{
    switch (lamp) {
    case RuleBoard::Lamp::InForce: {
        const QColor paper = mixed(theme().orange, Qt::white, theme().isDark() ? 0.1 : 0.4);
        return {paper, inkOn(paper)};
    }
    case RuleBoard::Lamp::Applies:
        return {mixed(theme().panel, theme().orange, 0.2), theme().warning};
    case RuleBoard::Lamp::Off:
        return {theme().field, theme().error};
    default:
        return {theme().raised, theme().mutedText};
    }
}

} // namespace

RuleBoard::RuleBoard() : m_lamps(choicesOf(Rule{}).size())
{
    for (const std::string& section : doctrineBook().sections) {
        for (const RulePage& page : doctrineBook().pages) {
            if (page.section == section) {
                m_order.push_back(page.rule);
            }
        }
    }
    setAccessibleName(tr("Rules"));
    setToolTip(
        plainToolTip(tr("The bright lamp is the rule in force; dim ones apply as well. Click a rule to read it.")));
    setFont(scaledFont(0.9));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void RuleBoard::light(std::vector<Lamp> lamps, Rule current, const std::set<Rule>& breakpoints)
{
    if (lamps != m_lamps || current != m_current || breakpoints != m_breakpoints) {
        m_breakpoints = breakpoints;
        m_lamps = std::move(lamps);
        m_current = current;
        setAccessibleDescription(labelOf(current));
        update();
    }
}

std::vector<QRect> RuleBoard::layOut(int width) const
{
    constexpr int gap = 2;
    const int height = fontMetrics().height() + 1;
    std::vector<QRect> boxes(m_lamps.size());
    QPoint corner;
    for (const Rule rule : m_order) {
        const int length = fontMetrics().horizontalAdvance(labelOf(rule)) + 7;
        if (corner.x() > 0 && corner.x() + length > width) {
            corner = {0, corner.y() + height + gap};
        }
        boxes[static_cast<std::size_t>(rule)] = {corner, QSize(length, height)};
        corner.rx() += length + gap;
    }
    return boxes;
}

void RuleBoard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> boxes = layOut(width());
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const auto rule = static_cast<Rule>(index);
        const auto [paper, ink] = lampColours(m_lamps[index]);
        painter.setPen(rule == m_current ? QPen(hasFocus() ? theme().accent : theme().text) : QPen(Qt::NoPen));
        painter.setBrush(paper);
        painter.drawRoundedRect(QRectF(boxes[index]).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        QFont lettering = font();
        lettering.setStrikeOut(m_lamps[index] == Lamp::Off);
        painter.setFont(lettering);
        painter.setPen(ink);
        painter.drawText(boxes[index], Qt::AlignCenter, labelOf(rule));
        if (m_breakpoints.contains(rule)) {
            painter.setPen(theme().stage);
            painter.setBrush(theme().error);
            painter.drawEllipse(QPointF(boxes[index].topRight()) + QPointF(-2, 3.5), 3.5, 3.5);
        }
    }
}

void RuleBoard::mousePressEvent(QMouseEvent* event)
{
    const std::vector<QRect> boxes = layOut(width());
    const auto found = std::ranges::find_if(boxes, [&](const QRect& box) { return box.contains(event->pos()); });
    if (found != boxes.end()) {
        Q_EMIT picked(static_cast<Rule>(found - boxes.begin()));
    }
}

void RuleBoard::keyPressEvent(QKeyEvent* event)
{
    const bool isNext = event->key() == Qt::Key_Right || event->key() == Qt::Key_Down;
    if (isNext || event->key() == Qt::Key_Left || event->key() == Qt::Key_Up) {
        const auto count = std::ssize(m_order);
        Q_EMIT picked(
            m_order[(std::ranges::find(m_order, m_current) - m_order.begin() + (isNext ? 1 : count - 1)) % count]);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace playbench::cqb
