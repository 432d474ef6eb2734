#include "oddjobs/jobs/bin_day/bot/footwork.hpp"

#include "oddjobs/jobs/bin_day/level/yards.hpp"
#include "oddjobs/jobs/bin_day/rules/crew.hpp"
#include "oddjobs/jobs/bin_day/rules/fires.hpp"

#include <algorithm>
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

/// A yard counts as one obstacle, and not as its hedges.
bool is_hedge(const Level& level, const Footprint& wall) {
    return std::ranges::any_of(
        level.yards, [&](const Yard& yard) { return yard.area.grown(1).contains(wall.centre); });
}

void consider_town(const Level& level, const Errand& errand, FirstObstacle& first) {
    constexpr float hedge = 0.2f;
    const Town& town = *level.town;
    for (const Yard& yard : level.yards) {
        if (!yard.area.contains(errand.from) && !yard.area.contains(errand.to)) {
            first.consider(yard.area.grown(hedge));
        }
    }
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
            for (const Footprint& wall : town.plot(tile).walls) {
                if (!is_hedge(level, wall)) {
                    first.consider(wall);
                }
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

/// The truck, and the road that it will have reached by the time that someone has crossed it.
Footprint with_nose_room(Footprint truck, float speed) {
    constexpr float crossing_seconds = 0.75f;
    truck.centre += truck.forward * (speed * crossing_seconds / 2);
    truck.half_size.x += speed * crossing_seconds / 2;
    return truck;
}

/// Where to make for next, on an errand that may lead into or out of a yard.
vec2 by_gate(const Level& level, const Errand& errand) {
    constexpr float in_line = 0.45f;
    constexpr float clear = 1.1f;
    const Yard* from = yard_at(level, errand.from);
    const Yard* to = yard_at(level, errand.to);
    const Yard* yard = from != nullptr ? from : to;
    if (from == to || !yard->has_gate) {
        return errand.to;
    }
    const bool is_in_line = std::abs(yard->area.to_local(errand.from).y) < in_line;
    const bool makes_for_outside = (from != nullptr) == is_in_line;
    return gate_of(*yard) + yard->area.forward * (makes_for_outside ? clear : -clear);
}

} // namespace

vec2 way_to_run(const Level& level, const Sight& sight, benday::Pose truck, Errand errand) {
    errand.to = by_gate(level, errand);
    FirstObstacle first(errand);
    first.consider(with_nose_room(truck_body(truck), sight.truck_speed));
    consider_town(level, errand, first);
    for (const Seen& seen : sight.work) {
        if (seen.work == Work::fire) {
            first.consider(
                {.centre = seen.position, .half_size = vec2{fire_radius(seen.hands_wanted)}});
        }
    }
    for (const Zone& zone : sight.conditions.zones) {
        if (zone.kind == ZoneKind::slippery || zone.kind == ZoneKind::pit) {
            first.consider(zone.area.grown(zone.radius));
        }
    }
    const vec2 next = first.found ? corner_to_pass(*level.town, *first.found, errand) : errand.to;
    return benday::direction_of(next - errand.from);
}

vec2 out_of_danger(const Sight& sight, int now, vec2 from, vec2 stick) {
    constexpr float foresight = 0.8f; ///< Seconds.
    constexpr float stride = 0.9f;
    constexpr float berth = worker_radius + 0.35f;
    const float lag = static_cast<float>(now - sight.clock) * benday::seconds_per_tick;
    for (const Zone& zone : sight.conditions.zones) {
        Footprint swept = zone.area;
        swept.centre += zone.velocity * (lag + foresight / 2);
        swept.half_size.x += glm::length(zone.velocity) * foresight / 2;
        const vec2 next = from + stick * stride;
        if (zone.kind == ZoneKind::danger && swept.distance_to(next) < zone.radius + berth) {
            stick = benday::limited((swept.push_out(next, zone.radius + berth) - from) / stride, 1);
        }
    }
    return stick;
}

bool is_at_ditch(const Sight& sight, vec2 from, vec2 stick) {
    constexpr float run_up = 1.2f;
    return std::ranges::any_of(sight.conditions.zones, [&](const Zone& zone) {
        return zone.kind == ZoneKind::ditch && zone.contains(from + stick * run_up);
    });
}

} // namespace oddjobs::bin_day
