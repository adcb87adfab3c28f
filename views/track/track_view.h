#pragma once

#include "views/common/lab_view.h"
#include "views/track/track_session.h"

namespace playbench::track {

class TrackView : public LabView {
    Q_OBJECT

public:
    TrackView(OpenDocument& document, Commands& commands) : m_commands(commands), m_session(document) {}

    [[nodiscard]] Panels createPanels() override;
    [[nodiscard]] QString headline() const override;
    void step(int direction) override;
    [[nodiscard]] ItemText describeItem(std::string_view list, std::size_t index) const override;
    [[nodiscard]] std::string newItem(std::string_view list) const override;
    [[nodiscard]] std::vector<QuickFix> fixesFor(const Finding& finding) override;
    [[nodiscard]] bool canDeleteSelection() const override;
    void deleteSelection() override { m_session.editor.remove(); }

    [[nodiscard]] const TrackSession& session() const { return m_session; }

private:
    Commands& m_commands;
    TrackSession m_session;
};

} // namespace playbench::track
