#pragma once

#include "views/common/line_field.h"

namespace playbench {

/// A number with its unit. The up and down keys step it, and so does the wheel while it has the focus.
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

Q_SIGNALS:
    /// A typed number may be out of range: whoever stores it refuses it with the reason, or calls `showNumber`.
    void numberChosen(double number);
    void notANumber(const QString& text);

protected:
    [[nodiscard]] bool passesOn(const QKeyEvent& key) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void parse(const QString& text);
    void stepBy(int steps);

    Settings m_settings;
    double m_number = 0;
    bool m_isFreshlyClicked = false;
};

} // namespace playbench
