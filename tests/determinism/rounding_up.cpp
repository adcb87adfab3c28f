// Makes a build whose arithmetic is slightly wrong, to show that the comparison finds it.
#include <cfenv>

[[maybe_unused]] static const int roundingStatus = std::fesetround(FE_UPWARD);
