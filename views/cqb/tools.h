#pragma once

#include "core/cqb/map_edits.h"
#include "views/common/commands.h"

#include <QWidget>

#include <variant>

namespace playbench::cqb {

struct SelectTool {};
struct AreaTool {};
struct PathTool {};
struct RoomTool {};

/// How a tile is laid down.
enum class Stroke : std::uint8_t { Brush, Line, Rectangle, Fill };

/// A tile is a brush, and a role places people.
struct Tool {
    std::variant<SelectTool, AreaTool, PathTool, RoomTool, Tile, Role> work;
    playbench::Command command;
    QString undoLabel;
    QString hint;
};

/// The buttons that choose what the left mouse button does on the plan.
class ToolBox : public QWidget {
    Q_OBJECT

public:
    /// `extra` gets a button under the tools while it is enabled.
    ToolBox(Commands& commands, QAction* extra);

    [[nodiscard]] const Tool& tool() const { return m_tools[m_chosen]; }
    template <typename Work> [[nodiscard]] const Work* work() const { return std::get_if<Work>(&tool().work); }
    [[nodiscard]] Stroke stroke() const { return m_stroke; }
    [[nodiscard]] QString hint() const;

Q_SIGNALS:
    void toolChosen();

private:
    static std::vector<Tool> allTools();
    [[nodiscard]] QLayout* createStrokeButtons(Commands& commands);

    std::vector<Tool> m_tools = allTools();
    std::size_t m_chosen = 0;
    Stroke m_stroke = Stroke::Brush;
};

} // namespace playbench::cqb
