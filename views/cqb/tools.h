#pragma once

#include "core/cqb/map_edits.h"
#include "views/common/commands.h"

#include <QWidget>

#include <variant>

namespace playbench::cqb {

struct SelectTool {};
struct RoomTool {};

/// A tile is a brush, and a role places people.
struct Tool {
    std::variant<SelectTool, RoomTool, Tile, Role> work;
    playbench::Command command;
    QString undoLabel;
    QString hint;
};

/// The buttons that choose what the left mouse button does on the plan.
class ToolBox : public QWidget {
    Q_OBJECT

public:
    explicit ToolBox(Commands& commands);

    [[nodiscard]] const Tool& tool() const { return m_tools[m_chosen]; }

Q_SIGNALS:
    void toolChosen();

private:
    static std::vector<Tool> allTools();

    std::vector<Tool> m_tools = allTools();
    std::size_t m_chosen = 0;
};

} // namespace playbench::cqb
