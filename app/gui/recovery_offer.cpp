#include "app/gui/recovery_offer.h"

#include "core/formats/document_file.h"
#include "views/common/text.h"

#include <QMessageBox>
#include <QPushButton>

namespace playbench {
namespace {

enum class RecoveryChoice : std::uint8_t { Recover, Discard, Later };

RecoveryChoice askAboutCopies(QWidget& window, const QList<RecoveryCopy>& copies)
{
    constexpr qsizetype mostListed = 12;
    QStringList lines;
    for (const RecoveryCopy& copy : copies.first(std::min(mostListed, copies.size()))) {
        lines.append(
            QStringLiteral("• %1 (%2)").arg(copy.name, QLocale().toString(copy.written, QLocale::ShortFormat)));
    }
    if (copies.size() > mostListed) {
        lines.append(RecoveryOffer::tr("and %L1 more").arg(copies.size() - mostListed));
    }
    QMessageBox box(QMessageBox::Question, RecoveryOffer::tr("Recover Unsaved Work"), {}, {}, &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(RecoveryOffer::tr("Playbench ended before this work was saved:\n\n%1\n\n"
                                  "Recovering opens it, and changes no file until you save.")
                    .arg(lines.join('\n')));
    QPushButton* recover = box.addButton(RecoveryOffer::tr("&Recover"), QMessageBox::AcceptRole);
    QPushButton* discard = box.addButton(RecoveryOffer::tr("&Discard"), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(RecoveryOffer::tr("Ask &Next Time"), QMessageBox::RejectRole));
    box.setDefaultButton(recover);
    box.exec();
    if (box.clickedButton() == recover) {
        return RecoveryChoice::Recover;
    }
    return box.clickedButton() == discard ? RecoveryChoice::Discard : RecoveryChoice::Later;
}

} // namespace

void RecoveryOffer::make(QWidget& window)
{
    m_folders = RecoveryFolder::takeAbandoned();
    QList<RecoveryCopy> copies;
    for (const auto& folder : m_folders) {
        copies += folder->copies();
    }
    const RecoveryChoice choice = copies.isEmpty() ? RecoveryChoice::Later : askAboutCopies(window, copies);
    for (const RecoveryCopy& copy : std::as_const(copies)) {
        if (choice == RecoveryChoice::Recover) {
            recover(copy);
        } else if (choice == RecoveryChoice::Discard) {
            copy.remove();
        }
    }
    if (choice != RecoveryChoice::Recover) {
        m_folders.clear();
    }
}

void RecoveryOffer::recover(const RecoveryCopy& copy)
{
    m_opener.enqueue([this, copy](LatestJob::Control& /*control*/) {
        const FileStamp stamp = FileStamp::of(copy.path);
        return [this, copy, stamp, onDisk = loadDocument(copy.path.toStdString()),
                value = loadDocument(copy.file.toStdString())] {
            if (!value) {
                Q_EMIT m_workspace.failed(tr("%1 cannot be recovered. %2").arg(copy.name, errorText(value.error())));
                return;
            }
            OpenDocument& document = reopen(copy, *value, stamp, onDisk);
            m_recovery.takeOver(document, copy);
            m_workspace.setCurrent(&document);
        };
    });
}

OpenDocument& RecoveryOffer::reopen(const RecoveryCopy& copy, const Value& value, const FileStamp& stamp,
                                    const Result<Value>& onDisk)
{
    // Two programs may have left a copy of one file.
    const QString path = m_workspace.findByPath(copy.path) == nullptr ? copy.path : QString();
    if (!path.isEmpty() && onDisk && &onDisk->type() == &value.type() && stamp.modified < copy.written) {
        OpenDocument& document = m_workspace.add(*onDisk, {copy.name, path, stamp});
        document.edit(value, tr("Recover"));
        return document;
    }
    // A file that is newer than the copy then counts as changed by another program, and the user is asked.
    OpenDocument& document = m_workspace.add(value, {copy.name});
    document.noteFile(path, {}, std::nullopt);
    return document;
}

} // namespace playbench
