#pragma once

#include "app/gui/session.h"

#include <QDialog>
#include <QJsonObject>
#include <QTemporaryDir>

namespace playbench::test {

/// The real main window at 1280 x 720, driven as a user drives it: every event enters at the top-level window, and
/// so goes through Qt's own hit testing, focus and shortcuts. Each action waits for the work that it started.
/// A widget that is missing or out of the user's reach ends the program with a message.
class Workbench {
public:
    /// `Again` keeps the settings and recovery copies of earlier windows, and leaves `resume` to the test.
    enum class Start : std::uint8_t { First, Again };

    /// Going out of scope without quitting is a crash, as far as recovery can tell.
    explicit Workbench(Start start = Start::First);

    void resume();
    void waitForRecoveryCopies();

    [[nodiscard]] MainWindow& window() { return m_window; }
    [[nodiscard]] DocumentPage& page();
    [[nodiscard]] OpenDocument& document() { return page().document(); }
    /// The text of the message bar; empty when it is hidden.
    [[nodiscard]] QString message() const;
    /// A path in a folder that lasts as long as this object.
    [[nodiscard]] QString scratchFile(const QString& name) const { return m_folder.filePath(name); }

    /// The visible widget of that type and, if one is given, object name. An inspector field's name is its path.
    template <typename Widget = QWidget> Widget& find(const QString& name = {})
    {
        return static_cast<Widget&>(findVisible(Widget::staticMetaObject, name));
    }

    /// Clicks the example's card on the start page, which also starts it playing.
    void clickExample(const QString& name);
    /// As if it were named on the command line.
    void open(const QString& source);
    void settle();

    void click(QWidget& widget, Qt::MouseButton button = Qt::LeftButton)
    {
        click(widget, widget.rect().center(), button);
    }
    void click(QWidget& widget, QPoint position, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QWidget& widget, QPoint position);
    /// Presses at the first point, moves through the others and releases.
    void drag(QWidget& widget, const QList<QPoint>& points, Qt::MouseButton button = Qt::LeftButton);
    void hover(QWidget& widget, QPoint position);
    void wheel(QWidget& widget, QPoint position, int notches);
    void press(QKeyCombination keys);
    /// Plain ASCII, into whatever has the focus.
    void type(const QString& text);

    /// Through the command search.
    void runCommand(const QString& words);
    /// Clicks the visible button of a command.
    void clickCommand(const QString& id);
    /// Clicks an inspector field, types over it and presses Enter.
    void enter(const QString& path, const QString& text);

    /// `answer` runs inside the next modal dialog, and must close it.
    void whenDialogOpens(const std::function<void(QDialog&)>& answer);
    /// Types the path into the next file dialog.
    void chooseFileWhenAsked(const QString& path);
    /// Ctrl+E, a file name and Enter. Gives what was written.
    QJsonObject exportJson();

private:
    QWidget& findVisible(const QMetaObject& type, const QString& name);
    void activate();

    struct Profile {
        explicit Profile(Start start);
    };

    [[no_unique_address]] Profile m_profile;
    QTemporaryDir m_folder;
    MainWindow m_window;
    Session m_session{m_window};
    int m_exports = 0;
};

} // namespace playbench::test
