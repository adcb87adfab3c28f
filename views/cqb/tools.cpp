#include "views/cqb/tools.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QToolButton>

namespace playbench::cqb {
namespace {

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style)
{
    QToolButton* button = commandButton(action, style);
    button->setProperty("role", "choice");
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace

std::vector<Tool> ToolBox::allTools()
{
    const auto command = [](const char* id, const QString& text, const char* icon, Qt::Key key) {
        return playbench::Command{QStringLiteral("cqb.") + id, text, icon, key, true};
    };
    return {
        {SelectTool(), command("select", tr("Select"), "cursor-fill", Qt::Key_V), tr("Move"),
         tr("Click a door to give an order. Drag people to move them. Right-click the floor to send a member there.")},
        {PathTool(), command("path", tr("Path"), "bezier2", Qt::Key_P), tr("Draw Path"),
         tr("Drag from a member to draw its way. It sets off at the playhead, and the run goes on from there.")},
        {AreaTool(), command("area", tr("Area"), "bounding-box-circles", Qt::Key_M), tr("Move or Paste Area"),
         tr("Drag out an area, then drag it elsewhere, or cut, copy or delete it. A click puts down what was pasted.")},
        {RoomTool(), command("room", tr("Room"), "bounding-box", Qt::Key_R), tr("Draw Room"),
         tr("Drag out a room's floor, anywhere: it gets its walls, and the map grows. Overlap a room to extend it.")},
        {Tile::Wall, command("wall", tr("Wall"), "bricks", Qt::Key_W), tr("Paint Wall"), {}},
        {Tile::Door, command("door", tr("Door"), "door-closed-fill", Qt::Key_D), tr("Paint Door"),
         tr("A door goes in a wall between two rooms. Door tiles side by side make one wide door.")},
        {Tile::Floor, command("floor", tr("Floor"), "square", Qt::Key_F), tr("Paint Floor"),
         tr("Floor also rubs out a wall, a door or furniture.")},
        {Tile::Corridor, command("corridor", tr("Corridor"), "distribute-vertical", Qt::Key_C), tr("Paint Corridor"),
         tr("The squad secures a corridor, and guards its rear until then.")},
        {Tile::Furniture, command("furniture", tr("Furniture"), "archive-fill", Qt::Key_U), tr("Paint Furniture"),
         tr("Furniture blocks movement but not sight.")},
        {Role::Member, command("member", tr("Squad"), "shield-fill", Qt::Key_1), tr("Place Member"),
         tr("Click the floor to place the point, then the second. Further clicks move them by turns.")},
        {Role::Suspect, command("suspect", tr("Suspect"), "exclamation-diamond-fill", Qt::Key_2), tr("Place Suspect"),
         tr("Click the floor to place a suspect, and choose their behaviour in the inspector.")},
        {Role::Civilian, command("civilian", tr("Civilian"), "person-fill", Qt::Key_3), tr("Place Civilian"),
         tr("Click the floor to place a civilian.")},
    };
}

QString ToolBox::hint() const
{
    const std::array ways{tr("Click or drag to paint."), tr("Drag out a line."), tr("Drag out a rectangle."),
                          tr("Click to fill.")};
    return work<Tile>() ? ways[static_cast<std::size_t>(m_stroke)] + ' ' + tool().hint : tool().hint;
}

QLayout* ToolBox::createStrokeButtons(Commands& commands)
{
    const std::array strokes{
        playbench::Command{"cqb.brush", tr("Paint with the Brush"), "brush-fill", Qt::Key_B, true},
        playbench::Command{"cqb.line", tr("Paint a Line"), "slash-lg", Qt::Key_L, true},
        playbench::Command{"cqb.rectangle", tr("Paint a Rectangle"), "square-fill", Qt::Key_X, true},
        playbench::Command{"cqb.fill", tr("Paint by Filling"), "paint-bucket", Qt::Key_G, true}};
    auto* group = new QActionGroup(this);
    auto* row = new QHBoxLayout;
    for (std::size_t index = 0; index < strokes.size(); ++index) {
        QAction* action = group->addAction(commands.add(strokes[index], [this, index, &commands] {
            m_stroke = static_cast<Stroke>(index);
            commands.find(work<Tile>() ? tool().command.id : "cqb.wall")->trigger();
        }));
        action->setChecked(index == 0);
        QToolButton* button = toolButton(action, Qt::ToolButtonIconOnly);
        row->addWidget(button);
    }
    return row;
}

ToolBox::ToolBox(Commands& commands, QAction* extra)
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
        QToolButton* button = toolButton(action, Qt::ToolButtonTextBesideIcon);
        layout->addWidget(button, index / 2, index % 2);
    }
    layout->addLayout(createStrokeButtons(commands), layout->rowCount(), 0, 1, 2);
    QToolButton* button = toolButton(extra, Qt::ToolButtonTextBesideIcon);
    layout->addWidget(button, layout->rowCount(), 0, 1, 2);
    button->setVisible(extra->isEnabled());
    connect(extra, &QAction::enabledChanged, button, &QWidget::setVisible);
}

} // namespace playbench::cqb
