#include "views/common/relinking.h"

#include "core/formats/linked_files.h"
#include "views/common/text.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace playbench {
namespace {

class Relinking {
    Q_DECLARE_TR_FUNCTIONS(Relinking)
};

} // namespace

void followRelinkingNeed(const OpenDocument& document, QObject* context, const std::function<void(bool)>& take)
{
    const auto follow = [&document, take] { take(document.failure() && !missingFilesOf(document.value()).empty()); };
    follow();
    QObject::connect(&document, &OpenDocument::runFailed, context, follow);
    QObject::connect(&document, &OpenDocument::valueChanged, context, follow);
}

void relinkMissingFile(OpenDocument& document, QWidget* parent)
{
    const std::vector<LinkedFile> missing = missingFilesOf(document.value());
    if (missing.empty()) {
        return;
    }
    const QString name = QFileInfo(toQString(missing.front().path)).fileName();
    const QString path =
        QFileDialog::getOpenFileName(parent, Relinking::tr("Find %1").arg(name), QFileInfo(document.path()).path());
    if (!path.isEmpty()) {
        document.edit(withMovedFile(document.value(), missing.front().path, path.toStdString()),
                      Relinking::tr("Find %1").arg(name));
    }
}

void offerRelinking(QLabel& label, OpenDocument& document)
{
    auto* button = new QPushButton(Relinking::tr("Find the File…"));
    button->setObjectName("relink");
    auto* layout = new QVBoxLayout(&label);
    layout->addStretch(5);
    layout->addWidget(button, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    followRelinkingNeed(document, button, [button](bool isNeeded) { button->setVisible(isNeeded); });
    QObject::connect(
        button, &QPushButton::clicked, &document, [&document, &label] { relinkMissingFile(document, label.window()); },
        Qt::QueuedConnection);
}

} // namespace playbench
