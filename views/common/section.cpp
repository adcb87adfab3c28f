#include "views/common/section.h"

#include "views/common/icons.h"
#include "views/common/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace playbench {
namespace {

QToolButton* createFoldButton(const QString& title, Section* section, QWidget* body)
{
    auto* heading = new QToolButton;
    heading->setObjectName("section:" + title);
    heading->setProperty("role", "section");
    heading->setText(plainButtonText(title));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIconSize({11, 11});
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading->setFocusPolicy(Qt::TabFocus);
    const auto showState = [heading, body] {
        heading->setIcon(themedIcon(body->isHidden() ? "chevron-right" : "chevron-down"));
    };
    showState();
    QObject::connect(heading, &QToolButton::clicked, body, [section, body, showState] {
        if (body->isHidden()) {
            Q_EMIT section->opening();
        }
        body->setVisible(body->isHidden());
        showState();
    });
    return heading;
}

} // namespace

Section::Section(const QString& title, bool isFolded) : m_rows(new QGridLayout)
{
    auto* body = new QWidget(this);
    body->setLayout(m_rows);
    body->setHidden(isFolded);
    m_rows->setContentsMargins(6, 4, 2, 4);
    m_rows->setHorizontalSpacing(6);
    m_rows->setVerticalSpacing(3);
    m_rows->setColumnStretch(0, 46);
    m_rows->setColumnStretch(1, 54);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    if (!title.isEmpty()) {
        layout->addWidget(createFoldButton(title, this, body));
    }
    layout->addWidget(body);
}

void Section::addRow(const QString& label, QWidget* control, QWidget* mark)
{
    // Both sides give up their own widths, so that the columns of all sections line up.
    QLabel* name = mutedLabel(label);
    name->setWordWrap(true);
    name->setToolTip(control->toolTip());
    QSizePolicy policy = name->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    name->setSizePolicy(policy);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    const int row = m_rows->count() == 0 ? 0 : m_rows->rowCount();
    auto* left = new QHBoxLayout;
    left->setSpacing(0);
    left->addWidget(name, 1);
    m_rows->addLayout(left, row, 0);
    if (mark != nullptr) {
        left->addWidget(mark);
    }
    m_rows->addWidget(control, row, 1);
    m_rows->setRowMinimumHeight(row, fontMetrics().height() + 6);
}

void Section::addWidget(QWidget* widget)
{
    m_rows->addWidget(widget, m_rows->count() == 0 ? 0 : m_rows->rowCount(), 0, 1, 2);
}

void Section::whenOpen(const std::function<void()>& fill)
{
    if (m_rows->parentWidget()->isHidden()) {
        connect(this, &Section::opening, this, fill, Qt::SingleShotConnection);
    } else {
        fill();
    }
}

} // namespace playbench
