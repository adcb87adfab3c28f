#pragma once

#include "core/formats/document_file.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"
#include "tests/support/workbench.h"

#include <QMessageBox>
#include <QPushButton>

namespace playbench::test {

inline void saveTrackWithSeed(const QString& path, int seed)
{
    const std::array change{Assignment{"seed", std::to_string(seed)}};
    must(saveDocument(must(withAssignments(example("track/first-orbit"), change)), path.toStdString()));
}

/// Its seed is 101.
inline QString openSavedTrack(Workbench& bench, const QString& path = {})
{
    const QString chosen = path.isEmpty() ? bench.scratchFile("a.track.json") : path;
    saveTrackWithSeed(chosen, 101);
    bench.open(chosen);
    return chosen;
}

inline double seedOf(const OpenDocument& document)
{
    return findField(document.value(), "seed")->number();
}

inline double seedIn(const QString& path)
{
    return findField(must(loadDocument(path.toStdString())), "seed")->number();
}

inline void answerWith(Workbench& bench, QMessageBox::StandardButton button)
{
    bench.whenDialogOpens(
        [&bench, button](QDialog& dialog) { bench.click(*qobject_cast<QMessageBox*>(&dialog)->button(button)); });
}

/// Gives the next message box's text, once it has been answered with a key.
inline std::shared_ptr<QString> answerWithKey(Workbench& bench, QKeyCombination key)
{
    auto question = std::make_shared<QString>();
    bench.whenDialogOpens([question, key](QDialog& dialog) {
        *question = qobject_cast<QMessageBox*>(&dialog)->text();
        QTest::keyClick(dialog.windowHandle(), key.key(), key.keyboardModifiers());
    });
    return question;
}

} // namespace playbench::test
