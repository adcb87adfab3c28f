#pragma once

#include "core/cqb/rules/rule.h"

#include <QWidget>

#include <set>

namespace playbench::cqb {

/// Every rule as a small lamp, all in view at once. A click or an arrow key picks one.
class RuleBoard : public QWidget {
    Q_OBJECT

public:
    enum class Lamp : std::uint8_t { Dark, Applies, InForce, Off };

    RuleBoard();

    void light(std::vector<Lamp> lamps, Rule current, const std::set<Rule>& breakpoints);
    [[nodiscard]] Lamp lampOf(Rule rule) const { return m_lamps[static_cast<std::size_t>(rule)]; }
    [[nodiscard]] QRect rectOf(Rule rule) const { return layOut(width())[static_cast<std::size_t>(rule)]; }

    [[nodiscard]] int heightForWidth(int width) const override
    {
        return layOut(width)[static_cast<std::size_t>(m_order.back())].bottom() + 1;
    }

Q_SIGNALS:
    void picked(playbench::cqb::Rule rule);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::vector<QRect> layOut(int width) const;

    std::vector<Rule> m_order; ///< As in the doctrine's text.
    std::vector<Lamp> m_lamps;
    std::set<Rule> m_breakpoints;
    Rule m_current{};
};

} // namespace playbench::cqb
