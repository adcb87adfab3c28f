#pragma once

#include "views/common/lab_view.h"
#include "views/splat/additions.h"
#include "views/splat/burst_focus.h"

namespace playbench::splat {

class ArenaStage;

class SplatView : public LabView {
    Q_OBJECT

public:
    SplatView(OpenDocument& document, Commands& commands);

    [[nodiscard]] Panels createPanels() override;
    [[nodiscard]] QString headline() const override;
    void step(int direction) override { m_playback.step(direction); }
    [[nodiscard]] ItemText describeItem(std::string_view list, std::size_t index) const override;
    [[nodiscard]] std::string newItem(std::string_view list) const override;
    [[nodiscard]] std::vector<QuickFix> fixesFor(const Finding& finding) override;

    [[nodiscard]] const SplatPlayback& playback() const { return m_playback; }

private:
    void addThrowCommands();
    void addBurstCommands();
    void addToolCommands();
    void addArenaCommands();
    void standProp(const std::string& path);
    void askForProps();
    [[nodiscard]] Vec3 placeInView() const;

    OpenDocument& m_document;
    Commands& m_commands;
    SplatPlayback m_playback;
    Thrower m_thrower;
    BurstFocus m_focus;
    Additions m_additions;
    ArenaStage* m_stage = nullptr;
};

} // namespace playbench::splat
