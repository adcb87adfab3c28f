#pragma once

#include <QApplication>

namespace playbench {

/// The theme and the key handling of the whole program. The window tests run under it too.
class Application : public QApplication {
    Q_OBJECT

public:
    Application(int& argc, char** argv);

    bool notify(QObject* receiver, QEvent* event) override;
};

} // namespace playbench
