#pragma once

#include "app/gui/main_window.h"
#include "app/gui/recovery_offer.h"

namespace playbench {

/// What carries over from one run of the program to the next: the window's place, its tabs, and unsaved work.
class Session : public QObject {
    Q_OBJECT

public:
    /// Before the window has any document.
    explicit Session(MainWindow& window);

    /// Shows the window as it was left, and then opens `sources`.
    void resume(const QStringList& sources);

    [[nodiscard]] const Recovery& recovery() const { return m_recovery; }

private:
    void reopenTabs();
    void store() const;

    MainWindow& m_window;
    QTimer m_storing;
    Recovery m_recovery;
    RecoveryOffer m_offer;
};

} // namespace playbench
