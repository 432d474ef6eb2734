#include "oddjobs/jobs/bin_day/level/work.hpp"

#include <algorithm>

namespace oddjobs::bin_day {

std::string_view name_of(Work work) {
    constexpr ByWork<std::string_view> names{{"bin", "skip", "fire", "pest", "sofa"}};
    return names[work];
}

bool covers(const WorkCount& supply, const WorkCount& demand) {
    return std::ranges::all_of(all_work, [&](Work work) { return supply[work] >= demand[work]; });
}

} // namespace oddjobs::bin_day
