#include "benday/roads/lane_track.hpp"
#include "support/support.hpp"

#include <cmath>

namespace benday {
namespace {

TEST(LaneTrack, InTheMiddleItSwingsEitherWayRoundAnObstacleAndComesBack) {
    for_all([] {
        const RoadGrid roads(std::vector<std::string>{"#######"}, 15);
        const Route route = Router(roads, {6, 0}).route_from({{0, 0}, Heading::east});
        const vec2 start = roads.centre({0, 0});
        const float side = any_int(0, 1) == 0 ? -1 : 1;
        const float along = any_float(40, 55);
        const Footprint cart{.centre = start + vec2{along, side * any_float(0.8f, 2.4f)},
                             .half_size = {2, 0.9f}};
        const LaneSettings settings{.keeps_to_middle = true};
        const Path track =
            lay_lane_track(roads, route, {start, {1, 0}}, std::array{cart}, settings);
        for (int metres = 0; metres < static_cast<int>(track.length()); ++metres) {
            const Pose pose = track.at(static_cast<float>(metres));
            const Footprint body{pose.position, pose.forward, settings.vehicle_size / 2.0f};
            const bool is_near = std::abs(pose.position.x - cart.centre.x) < 24;
            require(!body.overlaps(cart), "clear of the cart");
            require(is_near || std::abs(pose.position.y - start.y) < 0.01f, "in the middle");
        }
    });
}

} // namespace
} // namespace benday
