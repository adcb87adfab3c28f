#pragma once

#include "tests/support/workbench.h"

#include <random>

namespace playbench::test {

/// A user who clicks, drags, types and presses keys at random in one document's page, and waits for nothing.
/// It closes file dialogs unanswered, so it writes no file.
class Monkey {
public:
    Monkey(Workbench& bench, std::uint32_t seed);

    void act();
    /// Closes whatever it opened, and cancels whatever it started.
    void rest();

private:
    int below(qsizetype count);
    template <typename List> auto oneOf(const List& list) { return *(std::begin(list) + below(std::ssize(list))); }
    QPoint pointIn(const QWidget& widget);
    QWidget& somewhere(QWidget& top);

    void maybeLetTimePass();
    void click(QWidget& widget);
    void drag(QWidget& widget);
    void wheel(QWidget& widget);
    void pressCommand();
    void pressKey(QWidget& top);
    void typeInField();
    void dealWithDialog();

    Workbench& m_bench;
    OpenDocument& m_document;
    std::mt19937 m_random;
    QTimer m_dialogWatch;
    int m_levelInHand = 0;
};

} // namespace playbench::test
