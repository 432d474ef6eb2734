#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"

namespace oddjobs::wobble_league {

Dressing::Dressing(const Pitch& pitch)
    : Plot([this](vec2 /*place*/) { return level; }), plan(pitch.plan),
      marks(pitch.surfaces.size()), fittings(marks.size()), tiles_(plan.floor_tiles()) {}

void Dressing::lay_ground(Colour colour, float height) {
    distance = colour;
    level = height;
    if (height < -1) {
        ground.patch(benday::rectangle_points({-42, -30}, {42, 20}), height, colour);
        return;
    }
    for (const Edge& edge : plan.edges()) {
        constexpr float spread = 3.4f;
        ground.patch({edge.from, edge.to, edge.to * spread, edge.from * spread}, height, colour);
    }
}

void Dressing::lay(const std::vector<vec2>& corners, Colour colour) {
    // Patches take turns on a few levels, all of which are under the pitch.
    constexpr float step = 0.004f;
    ground.patch(corners, level + step * static_cast<float>(1 + patches_++ % 4), colour);
}

void Dressing::mark_floor(const std::vector<vec2>& corners, Colour colour, int layer) {
    for (const std::vector<vec2>& tile : tiles_) {
        if (const std::vector<vec2> part = intersection(corners, tile); !part.empty()) {
            marks.at(Pitch::floor)
                .patch(part, art::coat * static_cast<float>(1 + layer) / 3, colour);
        }
    }
}

} // namespace oddjobs::wobble_league
