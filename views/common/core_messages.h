#pragma once

#include <QString>

namespace playbench {

/// The core has no Qt, so its messages arrive in English with their numbers and names filled in. This finds the
/// pattern in `core_ko.ts` that a message was made from, and fills in the pattern's translation. There `%1` stands for
/// a part as it came, such as a name, and `%L1` for a part that is translated in its turn. What fits no pattern stays.
[[nodiscard]] QString translateCoreMessage(const QString& english);

} // namespace playbench
