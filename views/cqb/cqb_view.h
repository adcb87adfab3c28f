#pragma once

#include "views/common/lab_view.h"
#include "views/cqb/area_selection.h"
#include "views/cqb/debugger.h"
#include "views/cqb/map_link.h"

namespace playbench::cqb {

class PlanStage;
class ToolBox;

class CqbView : public LabView {
    Q_OBJECT

public:
    CqbView(OpenDocument& document, Commands& commands);

    [[nodiscard]] Panels createPanels() override;
    [[nodiscard]] QString headline() const override;
    void step(int direction) override;
    [[nodiscard]] ItemText describeItem(std::string_view list, std::size_t index) const override;
    [[nodiscard]] std::string newItem(std::string_view list) const override;
    [[nodiscard]] std::vector<QuickFix> fixesFor(const Finding& finding) override;
    [[nodiscard]] bool canDeleteSelection() const override { return m_area.region().has_value(); }
    void deleteSelection() override { m_area.erase(); }

    [[nodiscard]] const Playback& playback() const { return m_playback; }
    [[nodiscard]] const Debugger& debugger() const { return m_debugger; }

private:
    QAction* addLayer(const QString& id, const QString& text, bool isShown, const QKeySequence& shortcut = {});
    void addSeparator(const QString& id);
    [[nodiscard]] ToolBox* createTools();
    [[nodiscard]] QWidget* createBottom();

    Commands& m_commands;
    Playback m_playback;
    Debugger m_debugger;
    AreaSelection m_area;
    MapLink m_link;
    PlanStage* m_stage = nullptr;
};

} // namespace playbench::cqb
