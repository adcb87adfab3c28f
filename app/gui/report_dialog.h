#pragma once

#include "app/gui/workspace.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace playbench {

/// Asks for the note of a report, and where to save it.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(const QString& suggestedPath, double time, QWidget* parent);

    [[nodiscard]] QString note() const;
    /// Always with the suffix of a report.
    [[nodiscard]] QString path() const;

    void accept() override;

private:
    QPlainTextEdit* m_note;
    QLineEdit* m_path;
};

/// Pauses, asks for a note, and saves a report that opens at the playhead.
void reportMoment(Workspace& workspace, OpenDocument& document, QWidget& window);

} // namespace playbench
