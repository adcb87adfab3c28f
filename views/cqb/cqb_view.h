#pragma once

#include "views/common/lab_view.h"
#include "views/cqb/playback.h"

namespace playbench::cqb {

class CqbView : public LabView {
    Q_OBJECT

public:
    CqbView(OpenDocument& document, Commands& commands);

    [[nodiscard]] Panels createPanels() override;
    [[nodiscard]] QString headline() const override;
    void step(int direction) override;
    [[nodiscard]] ItemText describeItem(std::string_view list, std::size_t index) const override;
    [[nodiscard]] std::string newItem(std::string_view list) const override;

    [[nodiscard]] const Playback& playback() const { return m_playback; }

private:
    QAction* addLayer(const QString& id, const QString& text);

    Commands& m_commands;
    Playback m_playback;
};

} // namespace playbench::cqb
