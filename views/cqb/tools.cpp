#include "views/cqb/tools.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QToolButton>

namespace playbench::cqb {

std::vector<Tool> ToolBox::allTools()
{
    const auto command = [](const char* id, const QString& text, const char* icon, Qt::Key key) {
        return playbench::Command{QStringLiteral("cqb.") + id, text, icon, key, true};
    };
    return {
        {SelectTool(), command("select", tr("Select"), "cursor-fill", Qt::Key_V), tr("Move"),
         tr("Click a door to give an order. Drag people to move them. Right-click the floor to send a member there.")},
        {RoomTool(), command("room", tr("Room"), "bounding-box", Qt::Key_R), tr("Draw Room"),
         tr("Drag out a room's floor, anywhere: it gets its walls, and the map grows. Overlap a room to extend it.")},
        {Tile::Wall, command("wall", tr("Wall"), "bricks", Qt::Key_W), tr("Paint Wall"),
         tr("Click or drag to paint wall.")},
        {Tile::Door, command("door", tr("Door"), "door-closed-fill", Qt::Key_D), tr("Paint Door"),
         tr("Click a wall between two rooms. Door tiles side by side make one wide door.")},
        {Tile::Floor, command("floor", tr("Floor"), "square", Qt::Key_F), tr("Paint Floor"),
         tr("Click or drag to paint room floor, or to rub out a wall, a door or furniture.")},
        {Tile::Corridor, command("corridor", tr("Corridor"), "distribute-vertical", Qt::Key_C), tr("Paint Corridor"),
         tr("Click or drag to paint corridor.")},
        {Tile::Furniture, command("furniture", tr("Furniture"), "archive-fill", Qt::Key_U), tr("Paint Furniture"),
         tr("Click or drag to paint furniture, which blocks movement but not sight.")},
        {Role::Member, command("member", tr("Squad"), "shield-fill", Qt::Key_1), tr("Place Member"),
         tr("Click the floor to place the point, then the second. Once there are two, the nearer one moves.")},
        {Role::Suspect, command("suspect", tr("Suspect"), "exclamation-diamond-fill", Qt::Key_2), tr("Place Suspect"),
         tr("Click the floor to place a suspect, and choose their behaviour in the inspector.")},
        {Role::Civilian, command("civilian", tr("Civilian"), "person-fill", Qt::Key_3), tr("Place Civilian"),
         tr("Click the floor to place a civilian.")},
    };
}

ToolBox::ToolBox(Commands& commands)
{
    auto* group = new QActionGroup(this);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 6, 6, 8);
    layout->setSpacing(2);
    for (int index = 0; index < std::ssize(m_tools); ++index) {
        QAction* action = group->addAction(commands.add(m_tools[index].command, [this, index] {
            m_chosen = index;
            Q_EMIT toolChosen();
        }));
        action->setChecked(index == 0);
        QToolButton* button = commandButton(action, Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        layout->addWidget(button, index / 2, index % 2);
    }
}

} // namespace playbench::cqb
