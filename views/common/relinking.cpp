#include "views/common/relinking.h"

#include "core/formats/linked_files.h"
#include "views/common/file_choice.h"
#include "views/common/text.h"

#include <QCoreApplication>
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
    QObject::connect(&document, &OpenDocument::linkedFileChanged, context, follow);
}

void relinkMissingFile(OpenDocument& document, QWidget* parent)
{
    const std::vector<LinkedFile> missing = missingFilesOf(document.value());
    if (missing.empty()) {
        return;
    }
    const std::string& lost = missing.front().path;
    const QString title = Relinking::tr("Find %1").arg(QFileInfo(toQString(lost)).fileName());
    for (const QString& path : askForFilesLike(lost, document, title, parent)) {
        document.edit(withMovedFile(document.value(), lost, path.toStdString()), title);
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
