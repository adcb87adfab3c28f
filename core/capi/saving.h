#pragma once

#include "core/capi/game.h"
#include "core/capi/playbench.h"

/// A saved run is a line of JSON that says how far it came, then its document.
namespace playbench::capi {

struct SaveHead {
    int simulationVersion = 0;
    std::string hash;
    Progress progress;

    static Rows rows();
};

struct Saved {
    SaveHead head;
    Value document;
};

[[nodiscard]] std::string savedText(Game& game);
[[nodiscard]] Result<Saved> readSaved(std::string_view text);
/// Fails if the game does not come to the saved hash.
[[nodiscard]] Status replay(Game& fresh, const Saved& saved);

} // namespace playbench::capi
