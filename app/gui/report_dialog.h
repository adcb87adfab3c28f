#pragma once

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

} // namespace playbench
