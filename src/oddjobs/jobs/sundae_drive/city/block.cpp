#include "oddjobs/jobs/sundae_drive/city/block.hpp"

#include "oddjobs/jobs/sundae_drive/city/site_layout.hpp"
#include "oddjobs/jobs/sundae_drive/city/street_layout.hpp"

#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

/// The point itself, or else the nearest one within `reach` of `middle`.
vec2 kept_near(vec2 point, vec2 middle, float reach) {
    return benday::within(point, middle, reach) ? point
                                                : middle + benday::limited(point - middle, reach);
}

vec2 kept_inside(vec2 point, const Footprint& ground) {
    return ground.contains(point)
               ? point
               : ground.to_world(
                     glm::clamp(ground.to_local(point), -ground.half_size, ground.half_size));
}

/// 1 or -1, for the two sides of a street that has no junction.
float side_of(const benday::StreetPoint& street, vec2 point) {
    const bool is_right =
        glm::dot(point - street.pose.position, benday::right_of(street.pose.forward)) > 0;
    return is_right == (street.arm == 0) ? 1 : -1;
}

} // namespace

Block::Block(const benday::EndlessRoads& roads, const ChunkPlan& plan)
    : ChunkPlan(plan), terrain(roads, plan.chunk) {}

/// The sea has the side with more room.
float Block::seaward(vec2 point) const {
    const vec2 across = -streets.hub();
    const benday::StreetPoint street = streets.nearest(point);
    return street.gap * side_of(street, point) * side_of(streets.nearest(across), across);
}

vec2 Block::keep_in_bounds(vec2 point, float radius) const {
    const vec2 middle = streets.nearest(point).pose.position;
    vec2 nearest = kept_near(point, middle, street_edge - radius);
    const auto consider = [&](vec2 other) {
        if (glm::distance(other, point) < glm::distance(nearest, point)) {
            nearest = other;
        }
    };
    if (nearest == point) {
        return point;
    }
    for (const Alley& each : alleys) {
        Footprint ground = each.ground();
        ground.half_size += vec2{alley_edge, -radius};
        consider(kept_inside(point, ground));
    }
    if (yard) {
        consider(kept_inside(point, yard->grown(-radius)));
    }
    if (site == Site::seafront && seaward(point) > 0) {
        const Footprint shore{.half_size = vec2{chunk_metres / 2 - 1 - radius}};
        consider(kept_inside(kept_near(point, middle, beach_edge - radius), shore));
    }
    return nearest;
}

Block make_block(const benday::EndlessRoads& roads, const ChunkPlan& plan) {
    Block block(roads, plan);
    block.has_crossings =
        block.streets.is_junction() && roads.random(block.chunk, "crossings").percent(65);

    Surveyor surveyor(block, roads.random(block.chunk, "block"));
    lay_out_stops(surveyor);
    lay_out_alleys(surveyor);
    if (block.site) {
        lay_out_site(surveyor, *block.site);
    }
    lay_out_streets(surveyor, roads);
    return block;
}

} // namespace oddjobs::sundae_drive
