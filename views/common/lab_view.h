#pragma once

#include "views/common/commands.h"
#include "views/common/open_document.h"

#include <QImage>

namespace playbench {

/// A lab's own part of a document's page. The page adds the object list, the inspector, the transport and the
/// findings. A view is made once the document has its first outcome, and sets the playhead's range from each one.
class LabView : public QObject {
    Q_OBJECT

public:
    struct SidePanel {
        QString title;
        QWidget* widget = nullptr;
    };

    /// The page takes the widgets, and deletes them before the view.
    struct Panels {
        QWidget* stage = nullptr;
        QWidget* tools = nullptr;    ///< Above the object list; may be null.
        QWidget* timeline = nullptr; ///< Under the transport; its size hint gives its first height.
        std::vector<SidePanel> side; ///< Tabs before Findings, under the inspector.
        QList<QAction*> transport;   ///< More buttons for the transport.
        int sideShare = 25;          ///< The tabs' first share of the right column's height, in per cent.
    };

    struct ItemText {
        QString name;
        QString detail;
        bool isNameLong = false; ///< The names in this list fill their rows, and the details show as tool tips.
    };

    struct QuickFix {
        QString label;
        std::function<void()> apply;
    };

    /// Called once.
    [[nodiscard]] virtual Panels createPanels() = 0;

    /// The lab's figure for the status bar; read again when the playhead moves or the outcome changes.
    [[nodiscard]] virtual QString headline() const = 0;
    /// Moves the playhead a star, a bomb or a tick forwards (1) or back (-1).
    virtual void step(int direction) = 0;

    /// For the object list, about an item of the document's present value. An empty name gives "Box 3".
    [[nodiscard]] virtual ItemText describeItem(std::string_view list, std::size_t index) const = 0;
    /// The JSON of the item that the object list's plus button adds.
    [[nodiscard]] virtual std::string newItem(std::string_view list) const = 0;

    /// For a finding of the present outcome. Each becomes a button under the findings.
    [[nodiscard]] virtual std::vector<QuickFix> fixesFor(const Finding& /*finding*/) { return {}; }
    /// True while Delete is the lab's business, rather than the object list's.
    [[nodiscard]] virtual bool canDeleteSelection() const { return false; }
    virtual void deleteSelection() {}
};

/// How a lab plugs into the window.
struct LabUi {
    const char* kind;
    const char* icon;
    /// The question that the lab answers, for the start page.
    QString (*question)();
    /// How to begin, in a few lines over the stage of a new document.
    QString (*firstSteps)();
    /// The lab's commands, with ids that start with its kind and a dot, make its menu.
    std::unique_ptr<LabView> (*createView)(OpenDocument& document, Commands& commands);
    /// For the start page. Called off the UI thread.
    QImage (*thumbnail)(const Outcome& outcome, QSize size);
};

} // namespace playbench
