#include "oddjobs/jobs/wobble_league/grounds/wayfinding.hpp"

#include <cmath>

namespace oddjobs::wobble_league {
namespace {

/// Every other area lies off the meadow.
vec2 way_outdoors(vec2 here, vec2 goal) {
    constexpr float approach = 5;
    constexpr float lined_up = 2.5f;
    const Area from = area_at(here);
    const Area to = area_at(goal);
    if (from == to) {
        return goal;
    }
    const bool is_leaving = from != Area::meadow;
    const Barrier& neck = barriers.at(static_cast<std::size_t>(is_leaving ? from : to) - 1);
    const float near_side = is_leaving ? approach : -approach;
    const float aside = glm::dot(here - neck.middle, benday::right_of(neck.onward));
    return neck.beyond(std::abs(aside) < lined_up ? -near_side : near_side);
}

} // namespace

vec2 way_to(const Roam& roam, vec2 here, vec2 goal, int room) {
    if (roam.room != outdoors) {
        return roam.room == room ? goal : rooms.at(roam.room).inner_mat();
    }
    return way_outdoors(here, room == outdoors ? goal : rooms.at(room).outer_mat());
}

} // namespace oddjobs::wobble_league
