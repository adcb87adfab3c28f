#pragma once

#include "core/formats/debugger/explanation.h"
#include "views/cqb/debugger.h"

#include <QTextBrowser>

namespace playbench::cqb {

/// Why each member does what it does in this tick, and why not something else. A rule's id leads to its page.
class WhyPanel : public QTextBrowser {
    Q_OBJECT

public:
    explicit WhyPanel(Debugger& debugger);

private:
    void showMoment();
    [[nodiscard]] QString violationsHtml() const;
    [[nodiscard]] QString memberHtml(int member, const Explanation& why) const;

    Playback& m_playback;
    QString m_html;
};

} // namespace playbench::cqb
