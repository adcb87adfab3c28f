#pragma once

#include "views/common/lab_view.h"
#include "views/track/track_playback.h"

namespace playbench::track {

class TrackView : public LabView {
    Q_OBJECT

public:
    TrackView(OpenDocument& document, Commands& commands);

    [[nodiscard]] Panels createPanels() override;
    [[nodiscard]] QString headline() const override;
    void step(int direction) override;
    [[nodiscard]] ItemText describeItem(std::string_view list, std::size_t index) const override;
    [[nodiscard]] std::string newItem(std::string_view list) const override;

    [[nodiscard]] const TrackPlayback& playback() const { return m_playback; }

private:
    void editStarInFocus();

    OpenDocument& m_document;
    Commands& m_commands;
    TrackPlayback m_playback;
};

} // namespace playbench::track
