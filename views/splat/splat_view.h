#pragma once

#include "views/common/lab_view.h"
#include "views/splat/thrower.h"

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

    [[nodiscard]] const SplatPlayback& playback() const { return m_playback; }

private:
    void addThrowCommands();
    void addBurstCommands();

    OpenDocument& m_document;
    Commands& m_commands;
    SplatPlayback m_playback;
    Thrower m_thrower;
    ArenaStage* m_stage = nullptr;
};

} // namespace playbench::splat
