#include "oddjobs/jobs/bin_day/bot/footwork.hpp"

#include "oddjobs/jobs/bin_day/rules/fires.hpp"

#include <limits>

namespace oddjobs::bin_day {
namespace {

/// Keeps the nearest of the obstacles that lie across an errand.
class FirstObstacle {
public:
    explicit FirstObstacle(const Errand& errand) : errand_(errand) {}

    void consider(const Footprint& obstacle) {
        // It is grown by a little less than the radius, so that touching it is not being in it.
        const Footprint solid = obstacle.grown(errand_.radius * 0.8f);
        const float distance = solid.distance_to(errand_.from);
        if (distance < nearest_ && !solid.contains(errand_.to) &&
            solid.blocks(errand_.from, errand_.to)) {
            nearest_ = distance;
            found = solid;
        }
    }

    std::optional<Footprint> found;

private:
    const Errand& errand_;
    float nearest_ = 6; ///< What is further off can be dealt with later.
};

void consider_town(const Town& town, const Errand& errand, FirstObstacle& first) {
    const Tile low = town.roads.tile_at(glm::min(errand.from, errand.to));
    const Tile high = town.roads.tile_at(glm::max(errand.from, errand.to));
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            const Tile tile{column, row};
            if (!town.roads.is_road(tile)) {
                first.consider(
                    {.centre = town.roads.centre(tile), .half_size = vec2{tile_size / 2}});
                continue;
            }
            for (const Footprint& car : town.plot(tile).cars) {
                first.consider(car);
            }
        }
    }
}

vec2 corner_to_pass(const Town& town, const Footprint& obstacle, const Errand& errand) {
    constexpr float berth = 0.55f;
    constexpr float reached = 0.4f;
    vec2 best = errand.to;
    float least = std::numeric_limits<float>::max();
    const bool is_inside = obstacle.contains(errand.from);
    for (const vec2 corner : obstacle.grown(berth).corners()) {
        if (!town.roads.is_road(town.roads.tile_at(corner)) ||
            benday::within(corner, errand.from, reached) ||
            (!is_inside && obstacle.blocks(errand.from, corner))) {
            continue;
        }
        const float second_corner =
            obstacle.blocks(corner, errand.to) ? obstacle.half_size.y * 2 : 0;
        const float length =
            glm::distance(errand.from, corner) + glm::distance(corner, errand.to) + second_corner;
        if (length < least) {
            least = length;
            best = corner;
        }
    }
    return best;
}

} // namespace

vec2 way_to_run(const Town& town, const Sight& sight, benday::Pose truck, const Errand& errand) {
    FirstObstacle first(errand);
    first.consider(truck_body(truck));
    consider_town(town, errand, first);
    for (const Seen& seen : sight.work) {
        if (seen.work == Work::fire) {
            first.consider(
                {.centre = seen.position, .half_size = vec2{fire_radius(seen.hands_wanted)}});
        }
    }
    const vec2 next = first.found ? corner_to_pass(town, *first.found, errand) : errand.to;
    return benday::direction_of(next - errand.from);
}

} // namespace oddjobs::bin_day
