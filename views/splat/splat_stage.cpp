#include "views/splat/splat_stage.h"

#include "views/common/key_pointer.h"
#include "views/splat/study/studies.h"

#include <QApplication>
#include <QTabBar>

namespace playbench::splat {

SplatStage::SplatStage(ArenaStage* arena, BurstFocus& focus, Thrower& thrower, Commands& commands)
{
    setDocumentMode(true);
    tabBar()->setDrawBase(false);
    tabBar()->setObjectName("studies");
    tabBar()->setFocusPolicy(Qt::TabFocus);
    // The page hands its focus to this, and the keys should then reach whatever shows.
    connect(this, &QTabWidget::currentChanged, this, [this] {
        setFocusProxy(currentWidget()->findChild<KeyPointer*>()->parentWidget());
        if (currentWidget()->isAncestorOf(QApplication::focusWidget())) {
            setFocus();
        }
    });
    const auto add = [&](const QString& id, const QString& title, QWidget* page) {
        const int index = addTab(page, title);
        const QAction* action =
            commands.add({"splat.show." + id, title, {}, Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index)},
                         [this, index] { setCurrentIndex(index); });
        setTabToolTip(index, action->shortcut().toString(QKeySequence::NativeText));
    };
    add("arena", tr("Arena"), arena);
    add("anatomy", tr("Anatomy"), createAnatomy(focus));
    add("seeds", tr("Seeds"), createSeedGallery(focus, thrower));
    add("comparison", tr("Compare"), createComparison(focus, thrower));
    add("fairness", tr("Fairness"), createFairness(focus, thrower));
    add("surfaces", tr("Surfaces"), createSurfaces(focus));
}

} // namespace playbench::splat
