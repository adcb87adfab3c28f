#pragma once

#include "views/common/line_field.h"

#include <optional>

namespace playbench {

/// A number with its unit, typed as it is or as arithmetic. The up and down keys step it, and so do a sideways drag
/// and, while it has the focus, the wheel. With Shift a step is ten times as large.
class NumberField : public LineField {
    Q_OBJECT

public:
    struct Settings {
        double lowest = 0;
        double highest = 1;
        double step = 1;
        QString unit;
    };

    explicit NumberField(Settings settings);

    [[nodiscard]] double number() const { return m_number; }
    /// Shows the stored value, without `numberChosen`.
    void showNumber(double number);

    [[nodiscard]] QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

Q_SIGNALS:
    /// A typed number may be out of range: whoever stores it refuses it with the reason, or calls `showNumber`.
    void numberChosen(double number);
    void notANumber(const QString& text);
    /// The numbers chosen between the two belong to one drag.
    void draggingChanged(bool isDragging);

protected:
    [[nodiscard]] bool passesOn(const QKeyEvent& key) const override;
    [[nodiscard]] QString shortenedTo(int pixels) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        double fromX = 0;
        double fromNumber = 0;
        bool isUnderWay = false;
    };

    void parse(const QString& text);
    void stepFrom(double number, double steps, Qt::KeyboardModifiers modifiers);
    void step(int direction, Qt::KeyboardModifiers modifiers);
    void endDrag();

    Settings m_settings;
    double m_number = 0;
    bool m_isFreshlyClicked = false;
    std::optional<Drag> m_drag;
};

} // namespace playbench
