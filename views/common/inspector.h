#pragma once

#include "views/common/open_document.h"

#include <QScrollArea>

class QVBoxLayout;

namespace playbench {

/// The selected object's parameters, then the document's, all made from their rows.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(OpenDocument& document);

private:
    void showSelection();

    OpenDocument& m_document;
    QVBoxLayout* m_forms;
    QWidget* m_selectionForm = nullptr;
};

} // namespace playbench
