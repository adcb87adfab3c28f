#pragma once

#include "tests/support/workbench.h"

namespace playbench::test {

/// `shown` is a window, a menu, or the whole of a column that scrolls.
using TourVisit = std::function<void(const QString& name, QWidget& shown)>;

/// Shows the start page, and every tab, kind of object, menu and dialog of each lab. It finds them by itself: every
/// tab widget, every menu, and every command whose text ends in an ellipsis.
void tourEveryPanel(Workbench& bench, const TourVisit& visit);

} // namespace playbench::test
