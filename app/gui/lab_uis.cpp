#include "app/gui/lab_uis.h"

#include "views/cqb/cqb_ui.h"
#include "views/splat/splat_ui.h"
#include "views/track/track_ui.h"

namespace playbench {

const LabUi& uiOf(const Lab& lab)
{
    static const std::array uis{track::ui(), splat::ui(), cqb::ui()};
    const auto* found = std::ranges::find(uis, std::string_view(lab.kind), &LabUi::kind);
    Q_ASSERT(found != uis.end());
    return *found;
}

} // namespace playbench
