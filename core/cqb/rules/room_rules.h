#pragma once

#include "core/cqb/doctrine/entry.h"
#include "core/cqb/doctrine/search.h"

/// The rules that fit an entry to its door, its room and its haste.
namespace playbench::cqb {

/// Sets the side that the one who opens must take, among `posts`.
[[nodiscard]] Verdict handleSide(const Team& team, Entry& entry, std::vector<Post>& posts);
[[nodiscard]] Verdict dynamicEntry(Team& team, Entry& entry);

/// These two amend the corners that the buttonhook chose, in this order.
[[nodiscard]] Verdict avoidInnerDoor(Team& team, Entry& entry);
[[nodiscard]] Verdict furnitureHandoff(Team& team, Entry& entry, int member);

[[nodiscard]] Verdict coverInnerDoor(Team& team, Search& search);

} // namespace playbench::cqb
