#include "app/gui/report_dialog.h"

#include "app/gui/file_dialogs.h"
#include "app/gui/waiting.h"
#include "core/formats/report.h"
#include "views/common/text.h"

#include <QBuffer>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace playbench {

ReportDialog::ReportDialog(const QString& suggestedPath, double time, QWidget* parent)
    : QDialog(parent), m_note(new QPlainTextEdit), m_path(new QLineEdit(suggestedPath))
{
    setWindowTitle(tr("Report This Moment"));
    QLabel* help = mutedLabel(tr("The report holds the document and a picture of the window. Opening it replays to %1.")
                                  .arg(clockText(time)));
    help->setWordWrap(true);
    m_note->setObjectName("report:note");
    m_note->setAccessibleName(tr("Note"));
    m_note->setPlaceholderText(tr("What looks wrong?"));
    m_note->setTabChangesFocus(true);
    m_path->setObjectName("report:path");
    m_path->setAccessibleName(tr("File"));
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen =
            QFileDialog::getSaveFileName(this, windowTitle(), path(), tr("Reports (*%1)").arg(toQString(reportSuffix)),
                                         nullptr, QFileDialog::DontConfirmOverwrite);
        m_path->setText(chosen.isEmpty() ? m_path->text() : chosen);
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setObjectName("report:save");
    buttons->button(QDialogButtonBox::Save)->setShortcut(Qt::CTRL | Qt::Key_Return);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* place = new QHBoxLayout;
    place->addWidget(m_path, 1);
    place->addWidget(browse);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(help);
    layout->addWidget(m_note, 1);
    layout->addLayout(place);
    layout->addWidget(buttons);
    resize(560, 240);
}

QString ReportDialog::note() const
{
    return m_note->toPlainText();
}

QString ReportDialog::path() const
{
    return m_path->text() + (isReportPath(m_path->text().toStdString()) ? QString() : toQString(reportSuffix));
}

void ReportDialog::accept()
{
    QMessageBox question(QMessageBox::Question, windowTitle(), {}, QMessageBox::Yes | QMessageBox::No, this);
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("%1 exists. Replace it?").arg(path()));
    if (!QFileInfo::exists(path()) || question.exec() == QMessageBox::Yes) {
        QDialog::accept();
    }
}

void reportMoment(Workspace& workspace, OpenDocument& document, QWidget& window)
{
    document.playhead().pause();
    const Outcome shown = document.outcome();
    if (!shown.recording) {
        Q_EMIT workspace.failed(ReportDialog::tr("There is nothing to report until the document has run."));
        return;
    }
    const double time = document.playhead().time();
    const QImage picture = window.grab().toImage();
    ReportDialog dialog(FileDialogs::suggestedReportPath(document), time, &window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    LatestJob writing;
    writing.start([&, path = dialog.path(), note = dialog.note()](LatestJob::Control& /*control*/) {
        QBuffer png;
        picture.save(&png, "PNG");
        const Status written = saveReport(path.toStdString(), shown.document, Seeker(shown.recording).seek(time), time,
                                          note.toStdString(), png.data().toStdString());
        return [&workspace, written, path] { workspace.report(written, ReportDialog::tr("Saved %1").arg(path)); };
    });
    waitFor(writing, window, ReportDialog::tr("Saving…"));
}

} // namespace playbench
