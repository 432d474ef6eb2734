#include "oddjobs/jobs/sundae_drive/scenery/internal/frontage.hpp"

#include "oddjobs/jobs/sundae_drive/art/city/furniture.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/trees.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/bridge.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/surface.hpp"

#include <functional>

namespace oddjobs::sundae_drive {
namespace {

using art::city::Sketch;
using art::city::Style;

constexpr float fence_offset = street_edge + 0.3f;
constexpr float tree_gap = 3.1f; ///< Behind a fence.

/// Whether a lot's own front closes the street at a point on the fence's line.
bool closes(const Lot& lot, vec2 point) {
    const vec2 local = lot.ground.to_local(point);
    if (local.x < lot.ground.half_size.x - 0.5f || local.x > lot.ground.half_size.x + 2.5f) {
        return false;
    }
    if (lot.kind == LotKind::house) {
        // A model's x runs to its left.
        return std::abs(local.y + door_x(lot)) < 0.85f;
    }
    const bool has_front = lot.kind == LotKind::shop || lot.kind == LotKind::depot;
    return has_front && std::abs(local.y) < lot.ground.half_size.y - 0.3f;
}

/// A line on the ground, from a share of 0 to 1.
using Line = std::function<vec2(float share)>;

void add_stretch(Sketch& sketch, const Block& block, vec2 from, vec2 to, const Style& style) {
    const float yaw = benday::yaw_toward(benday::right_of(to - from));
    if (block.site == Site::bridge) {
        const auto laid = sketch.place({.at = benday::raised(from, pavement_height), .yaw = yaw});
        add_parapet(sketch, glm::distance(from, to), style);
        return;
    }
    // Away from a pavement it stands on the land.
    const bool is_by_street = block.streets.nearest(from).gap < fence_offset + 1;
    const auto laid =
        sketch.place({.at = benday::raised(from, is_by_street ? 0 : land_height), .yaw = yaw});
    add_fence(sketch, glm::distance(from, to), style);
}

void add_fences(Sketch& sketch, const Block& block, const Line& line, float length,
                const Style& style) {
    constexpr int steps_a_stretch = 20;
    const int steps = static_cast<int>(length * 4);
    const auto point = [&](float step) {
        return line(step / steps);
    };
    const auto is_open_at = [&](vec2 middle) {
        return block.keep_in_bounds(middle, 0) == middle ||
               std::ranges::any_of(block.lots, [&](const Lot& lot) { return closes(lot, middle); });
    };
    int first = 0;
    for (int step = 0; step <= steps; ++step) {
        const bool is_gap = step == steps || is_open_at(point(step + 0.5f));
        if (is_gap || step - first == steps_a_stretch) {
            if (step > first) {
                add_stretch(sketch, block, point(first), point(step), style);
            }
            first = is_gap ? step + 1 : step;
        }
    }
}

bool has_room_for_tree(const Block& block, vec2 place) {
    constexpr float trunk_room = 2.6f;
    const auto is_in_the_way = [&](const Lot& lot) {
        return lot.ground.distance_to(place) < 1.2f;
    };
    const bool is_by_water =
        block.site == Site::bridge || (block.site == Site::seafront && block.seaward(place) > 0);
    return !is_by_water && std::ranges::none_of(block.lots, is_in_the_way) &&
           std::max(std::abs(place.x), std::abs(place.y)) < chunk_metres / 2 &&
           !benday::within(block.keep_in_bounds(place, 0), place, trunk_room);
}

void add_gardens(Sketch& sketch, const Block& block, const Line& line, float length,
                 float between_trees, const Style& style, benday::Random& random) {
    float free_from = 0;
    for (int step = 0; step < static_cast<int>(length); ++step) {
        const float here = static_cast<float>(step) + 0.5f;
        const vec2 place = line(here / length);
        if (here >= free_from && has_room_for_tree(block, place)) {
            const auto planted = sketch.place({.at = benday::raised(place, land_height)});
            add_garden_tree(sketch.solid, style, random);
            free_from = here + between_trees;
        }
    }
}

} // namespace

float door_x(const Lot& house) {
    const float side = house.variety % 2 == 0 ? 1 : -1;
    return side * (house.ground.half_size.y - 1.6f);
}

void add_frontage(Sketch& sketch, const Block& block, const Verge& verge, vec2 along,
                  const Style& style, benday::Random& random) {
    const auto at_offset = [&](float offset) {
        return [&, offset](float share) {
            return verge.at(glm::mix(along.x, along.y, share), offset);
        };
    };
    add_fences(sketch, block, at_offset(fence_offset), along.y - along.x, style);
    add_gardens(sketch, block, at_offset(fence_offset + tree_gap), along.y - along.x, 4, style,
                random);
}

void add_straight_fence(Sketch& sketch, const Block& block, vec2 from, vec2 to, const Style& style,
                        benday::Random& random) {
    const auto at_offset = [&](float offset) {
        const vec2 aside = benday::right_of(benday::direction_of(to - from)) * offset;
        return [=](float share) {
            return glm::mix(from, to, share) + aside;
        };
    };
    add_fences(sketch, block, at_offset(0), glm::distance(from, to), style);
    for (const float side : art::both_sides) {
        add_gardens(sketch, block, at_offset(side * tree_gap), glm::distance(from, to), 11, style,
                    random);
    }
}

} // namespace oddjobs::sundae_drive
