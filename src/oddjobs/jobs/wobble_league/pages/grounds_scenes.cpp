#include "oddjobs/jobs/wobble_league/pages/grounds_scenes.hpp"

#include <string_view>

namespace oddjobs::wobble_league {
namespace {

using benday::Look;

/// The bots walk the grounds the same way each time, so a moment is known by its second.
Effect at_grounds(std::string_view name, bool Look::* switched_by, float second) {
    return {.name = name,
            .switched_by = switched_by,
            .place = "grounds",
            .start = second - 3,
            .picture_after = 3,
            .length = 9};
}

} // namespace

std::vector<Effect> grounds_scenes() {
    return {
        at_grounds("splash-ripples", &Look::splash_ripples, 38.6f),
        at_grounds("reflection", &Look::reflection, 39.5f),
        at_grounds("grass", &Look::grass, 4),
        at_grounds("foliage", &Look::foliage, 22),
        at_grounds("indoor-mask", &Look::indoor_mask, 56),
        at_grounds("billboards", &Look::billboards, 26),
        at_grounds("robots", &Look::limbs, 76),
    };
}

} // namespace oddjobs::wobble_league
