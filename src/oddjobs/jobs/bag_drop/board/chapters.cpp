#include "oddjobs/jobs/bag_drop/board/chapters.hpp"

#include "benday/core/text.hpp"

namespace oddjobs::bag_drop {

std::optional<int> level_index(std::string_view place) {
    return benday::find_name(level_names, place);
}

} // namespace oddjobs::bag_drop
