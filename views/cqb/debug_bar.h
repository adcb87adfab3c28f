#pragma once

#include "views/common/commands.h"
#include "views/cqb/debugger.h"

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace playbench::cqb {

/// The debugger's buttons under the transport, and a line on the breakpoint that was hit or on the ghost.
class DebugBar : public QWidget {
    Q_OBJECT

public:
    /// `more` are buttons for the right end.
    DebugBar(Debugger& debugger, Commands& commands, const QList<QAction*>& more);

private:
    void fillBreakpointMenu(QMenu& menu);
    void showState();

    Debugger& m_debugger;
    QToolButton* m_breakpoints;
    QList<QAction*> m_steps;
    QAction* m_ghost;
    QAction* m_parting;
    QLabel* m_state;
};

} // namespace playbench::cqb
