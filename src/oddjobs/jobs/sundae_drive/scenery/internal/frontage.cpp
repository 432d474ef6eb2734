#include "oddjobs/jobs/sundae_drive/scenery/internal/frontage.hpp"

#include "oddjobs/jobs/sundae_drive/art/city/furniture.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/trees.hpp"

namespace oddjobs::sundae_drive {
namespace {

using art::city::Sketch;
using art::city::Style;

constexpr float fence_offset = street_edge + 0.3f;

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

void add_stretch(Sketch& sketch, vec2 from, vec2 to, const Style& style) {
    const auto laid = sketch.place(
        {.at = benday::raised(from), .yaw = benday::yaw_toward(benday::right_of(to - from))});
    add_fence(sketch, glm::distance(from, to), style);
}

void add_fences(Sketch& sketch, const Block& block, const Verge& verge, vec2 along,
                const Style& style) {
    constexpr int steps_a_stretch = 20;
    const int steps = static_cast<int>((along.y - along.x) * 4);
    const auto point = [&](float step) {
        return verge.at(glm::mix(along.x, along.y, step / steps), fence_offset);
    };
    int first = 0;
    for (int step = 0; step <= steps; ++step) {
        const vec2 middle = point(step + 0.5f);
        const bool is_gap = step == steps || std::ranges::any_of(block.lots, [&](const Lot& lot) {
                                return closes(lot, middle);
                            });
        if (is_gap || step - first == steps_a_stretch) {
            if (step > first) {
                add_stretch(sketch, point(first), point(step), style);
            }
            first = is_gap ? step + 1 : step;
        }
    }
}

void add_gardens(Sketch& sketch, const Block& block, const Verge& verge, vec2 along,
                 const Style& style, benday::Random& random) {
    constexpr float between_trees = 3.5f;
    constexpr float tree_offset = street_edge + 3.4f;
    const int steps = static_cast<int>(along.y - along.x);
    float free_from = along.x;
    for (int step = 0; step < steps; ++step) {
        const float here = along.x + step + 0.5f;
        const vec2 place = verge.at(here, tree_offset);
        const auto is_in_the_way = [&](const Lot& lot) {
            return lot.ground.distance_to(place) < 1.2f;
        };
        if (here < free_from || std::ranges::any_of(block.lots, is_in_the_way) ||
            block.streets.nearest(place).gap < tree_offset - 0.5f) {
            continue;
        }
        const auto planted = sketch.place({.at = benday::raised(place)});
        add_garden_tree(sketch.solid, style, random);
        free_from = here + between_trees;
    }
}

} // namespace

float door_x(const Lot& house) {
    const float side = house.variety % 2 == 0 ? 1 : -1;
    return side * (house.ground.half_size.y - 1.6f);
}

void add_frontage(Sketch& sketch, const Block& block, const Verge& verge, vec2 along,
                  const Style& style, benday::Random& random) {
    add_fences(sketch, block, verge, along, style);
    add_gardens(sketch, block, verge, along, style, random);
}

} // namespace oddjobs::sundae_drive
