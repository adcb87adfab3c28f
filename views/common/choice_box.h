#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace playbench {

/// Lets the wheel scroll the panel behind it.
class ChoiceBox final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace playbench
