#include "oddjobs/jobs/bin_day/variants/finale.hpp"

#include "oddjobs/jobs/bin_day/level/sites.hpp"

namespace oddjobs::bin_day {

void clear_for_finale(Level& level) {
    level.round = level.router.route_from(level.depot);
    level.spots.clear();
    level.yards.clear();
    level.sites.clear();
    edit_town(level, [](Town& town) {
        for (Plot& plot : town.plots) {
            plot.walls.clear();
        }
    });
}

int need_in(const Level& level, Tuning::Need need) {
    constexpr int percent_per_easing = 7;
    const int full = need.base + need.per_seat * level.seats;
    return full - full * level.easings * percent_per_easing / 100;
}

benday::Pose ahead_of_truck(const Truck& truck, float metres) {
    const benday::Path& track = truck.plan.track();
    const float along =
        metres + (truck.is_off_track ? track.nearest(truck.pose.position) : truck.along);
    benday::Pose pose = track.at(along);
    pose.position += pose.forward * std::max(along - track.length(), 0.0f);
    return pose;
}

} // namespace oddjobs::bin_day
