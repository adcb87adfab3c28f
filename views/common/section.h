#pragma once

#include <QWidget>

#include <functional>

class QGridLayout;

namespace playbench {

/// Labelled controls under a heading that folds them away. With no title there is no heading.
class Section : public QWidget {
    Q_OBJECT

public:
    explicit Section(const QString& title, bool isFolded = false);

    /// A `mark` sits between the label and the control.
    void addRow(const QString& label, QWidget* control, QWidget* mark = nullptr);
    /// Across the whole width.
    void addWidget(QWidget* widget);
    /// Calls `fill` now, or when a folded section first opens: controls that nobody sees would slow every page down.
    void whenOpen(const std::function<void()>& fill);

Q_SIGNALS:
    void opening();

private:
    QGridLayout* m_rows;
};

} // namespace playbench
