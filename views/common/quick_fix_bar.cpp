#include "views/common/quick_fix_bar.h"

#include "views/common/icons.h"
#include "views/common/text.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace playbench {

QuickFixBar::QuickFixBar(OpenDocument& document, FindingsPanel& findings, LabView& view) : m_document(document)
{
    auto* buttons = new QVBoxLayout(this);
    buttons->setContentsMargins(6, 3, 6, 6);
    buttons->setSpacing(3);
    hide();
    connect(&findings, &QListWidget::currentRowChanged, this, [this, &findings, &view] {
        const Finding* finding = m_document.isOutcomeCurrent() ? findings.chosen() : nullptr;
        showFixes(finding != nullptr ? view.fixesFor(*finding) : std::vector<LabView::QuickFix>());
    });
    connect(&document, &OpenDocument::valueChanged, this, [this] { showFixes({}); });
}

void QuickFixBar::showFixes(const std::vector<LabView::QuickFix>& fixes)
{
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater();
    }
    for (const LabView::QuickFix& fix : fixes) {
        auto* button = new QPushButton(themedIcon("wrench"), plainButtonText(fix.label));
        button->setObjectName("fix:" + fix.label);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, fix.apply, Qt::QueuedConnection);
        layout()->addWidget(button);
    }
    setVisible(!fixes.empty());
}

} // namespace playbench
