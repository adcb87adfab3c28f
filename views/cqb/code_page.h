#pragma once

#include "core/formats/doctrine/doctrine_book.h"

#include <QWidget>

class QLabel;
class QTextEdit;

namespace playbench::cqb {

/// A rule's code, as it was when the program was built.
class CodePage : public QWidget {
    Q_OBJECT

public:
    CodePage();

    void showRule(const RulePage& page);

private:
    void openInWindow();

    QLabel* m_place;
    QTextEdit* m_code;
    QString m_source;
};

} // namespace playbench::cqb
