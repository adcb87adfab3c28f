#pragma once

#include "views/common/findings_panel.h"
#include "views/common/lab_view.h"

namespace playbench {

/// A button for each fix that the lab offers for the chosen finding.
class QuickFixBar : public QWidget {
    Q_OBJECT

public:
    QuickFixBar(OpenDocument& document, FindingsPanel& findings, LabView& view);

private:
    void showFixes(const std::vector<LabView::QuickFix>& fixes);

    OpenDocument& m_document;
};

} // namespace playbench
