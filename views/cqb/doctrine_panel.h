#pragma once

#include "views/cqb/debugger.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QTabWidget;
class QToolButton;

namespace playbench::cqb {

class CodePage;
class RuleBoard;
class TestPage;

/// Lights the rule in force, and shows one rule's text, code and test: that rule, unless the user has picked another.
class DoctrinePanel : public QWidget {
    Q_OBJECT

public:
    explicit DoctrinePanel(Debugger& debugger);

private:
    [[nodiscard]] QWidget* createTextPage();
    [[nodiscard]] QWidget* createMenuButton();
    void pick(Rule rule);
    void releasePick();
    void showMoment();
    void showAsking();
    void showRule(Rule rule);
    void showTests();
    [[nodiscard]] QString verdictText() const;
    void openScenario(int index);

    Debugger& m_debugger;
    Playback& m_playback;
    Rule m_rule{};
    bool m_isPicked = false;
    Value m_tested; ///< The document whose doctrine the tests last ran under.

    RuleBoard* m_board;
    QLabel* m_id;
    QCheckBox* m_switch;
    QToolButton* m_break;
    QPushButton* m_asking;
    QLabel* m_verdict;
    QLabel* m_text;
    QLabel* m_whenOff;
    CodePage* m_code;
    TestPage* m_tests;
    QTabWidget* m_pages;
};

} // namespace playbench::cqb
