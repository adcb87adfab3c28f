#include "app/gui/window_commands.h"

#include "app/gui/lab_uis.h"
#include "app/gui/main_window.h"
#include "app/gui/report_dialog.h"
#include "core/catalog/labs.h"
#include "views/common/shortcuts.h"
#include "views/common/text.h"

#include <QActionGroup>
#include <QApplication>
#include <QHelpEvent>
#include <QMessageBox>

namespace playbench {
namespace {

class WindowCommands {
    Q_DECLARE_TR_FUNCTIONS(WindowCommands)

public:
    WindowCommands(MainWindow& window, Commands& commands) : m_window(window), m_commands(commands) {}

    void addFileCommands() const
    {
        MainWindow& window = m_window;
        int key = Qt::Key_1;
        for (const Lab* lab : allLabs()) {
            m_commands.add({QStringLiteral("file.new.") + lab->kind, tr("New %1").arg(coreText(lab->title)),
                            uiOf(*lab).icon, Qt::CTRL | Qt::Key(key++)},
                           [&window, lab] { window.files().create(*lab); });
        }
        m_commands.add({"file.open", tr("&Open…"), "folder2-open", QKeySequence::Open},
                       [&window] { window.files().open(window.dialogs().askWhatToOpen()); });
        m_commands.add({"file.import", tr("&Import…"), "box-arrow-in-down-left", Qt::CTRL | Qt::Key_I},
                       [&window] { window.files().open(window.dialogs().askWhatToImport()); });
        addForDocument({"file.save", tr("&Save"), "save", QKeySequence::Save},
                       [&window](OpenDocument& document) { window.saver().save(document); });
        addForDocument({"file.saveAs", tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                       [&window](OpenDocument& document) { window.saver().saveAs(document); });
        addForDocument({"file.export", tr("&Export…"), "box-arrow-up-right", Qt::CTRL | Qt::Key_E},
                       [&window](OpenDocument& document) { window.exporter().askAndExport(document); });
        addForDocument({"file.exportAgain", tr("Export A&gain"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                       [&window](OpenDocument& document) { window.exporter().exportAgain(document); });
        QAction* onSave = m_commands.add({"file.exportOnSave", tr("Export on Sa&ve"), {}, {}, true}, [] {});
        onSave->setChecked(FileExporter::exportsOnSave());
        QObject::connect(onSave, &QAction::toggled, &FileExporter::setExportsOnSave);
        addForDocument({"file.report", tr("&Report This Moment…"), "flag-fill", Qt::Key_F8},
                       [&window](OpenDocument& document) { reportMoment(window.workspace(), document, window); });
        addForDocument({"file.close", tr("&Close"), {}, Qt::CTRL | Qt::Key_W},
                       [&window](OpenDocument& document) { window.saver().close(document); });
        m_commands.add({"file.quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q}, [&window] { window.close(); });
    }

    void addHistoryCommands() const
    {
        QUndoGroup* histories = &m_window.workspace().histories();
        QAction* undo = m_commands.add({"edit.undo", tr("&Undo"), "arrow-counterclockwise", QKeySequence::Undo},
                                       [histories] { histories->undo(); });
        QAction* redo =
            m_commands.add({"edit.redo", tr("&Redo"), "arrow-clockwise"}, [histories] { histories->redo(); });
        setUsualShortcuts(*redo, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
        const auto showHistory = [histories, undo, redo] {
            undo->setEnabled(histories->canUndo());
            redo->setEnabled(histories->canRedo());
            undo->setText(tr("&Undo %1").arg(histories->undoText()).trimmed());
            redo->setText(tr("&Redo %1").arg(histories->redoText()).trimmed());
        };
        showHistory();
        QObject::connect(histories, &QUndoGroup::indexChanged, undo, showHistory);
    }

    void addAppearanceCommands() const
    {
        const auto [theme, language] = appliedAppearance();
        addAppearanceChoices({{{"appearance.dark", tr("&Dark Theme")}, {ThemeName::Dark, language}},
                              {{"appearance.light", tr("&Light Theme")}, {ThemeName::Light, language}}});
        // Each language goes by its own name, for the user who cannot read the present one.
        addAppearanceChoices({{{"appearance.english", "English"}, {theme, QLocale::English}},
                              {{"appearance.korean", "한국어"}, {theme, QLocale::Korean}}});
    }

    void addHelpCommands() const
    {
        m_commands.add({"help.control", tr("&Explain This Control"), {}, Qt::Key_F1}, [] {
            if (QWidget* focused = QApplication::focusWidget()) {
                const QPoint middle = focused->rect().center();
                QHelpEvent request(QEvent::ToolTip, middle, focused->mapToGlobal(middle));
                QApplication::sendEvent(focused, &request);
            }
        });
        m_commands.add({"help.about", tr("&About Playbench")}, [&window = m_window] {
            QMessageBox::about(
                &window, tr("About Playbench"),
                tr("Playbench %1\n\nDesign, debug and export rhythm tracks, ink splats and CQB doctrine.\n\n"
                   "The workbench is under the GPL, version 3. The runtime that games embed is under the MIT licence.")
                    .arg(QCoreApplication::applicationVersion()));
        });
    }

private:
    void addForDocument(const Command& command, const std::function<void(OpenDocument&)>& perform) const
    {
        const Workspace& workspace = m_window.workspace();
        QAction* action = m_commands.add(command, [&workspace, perform] { perform(*workspace.current()); });
        const auto enable = [&workspace, action] { action->setEnabled(workspace.current() != nullptr); };
        enable();
        QObject::connect(&workspace, &Workspace::currentChanged, action, enable);
    }

    void addAppearanceChoices(const std::vector<std::pair<Command, Appearance>>& choices) const
    {
        QActionGroup* group = nullptr;
        for (const auto& choice : choices) {
            // Later, since the change deletes the menu that the command is in.
            QAction* action = m_commands.add(choice.first, [window = &m_window, appearance = choice.second] {
                storeAppearance(appearance);
                if (appearance != appliedAppearance()) {
                    QTimer::singleShot(0, window, [window, appearance] { window->setAppearance(appearance); });
                }
            });
            group = group != nullptr ? group : new QActionGroup(action->parent());
            action->setCheckable(true);
            group->addAction(action)->setChecked(choice.second == appliedAppearance());
        }
    }

    MainWindow& m_window;
    Commands& m_commands;
};

} // namespace

void addWindowCommands(MainWindow& window, Commands& commands)
{
    const WindowCommands adder(window, commands);
    adder.addFileCommands();
    adder.addHistoryCommands();
    adder.addAppearanceCommands();
    adder.addHelpCommands();
}

} // namespace playbench
