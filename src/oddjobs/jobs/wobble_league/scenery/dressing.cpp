#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"

#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"

namespace oddjobs::wobble_league {

Dressing::Dressing(const Plan& of, Sport played)
    : Plot([](vec2 /*place*/) { return ground_level; }), plan(of), sport(played), floor(of.floor),
      marks(Pitch::first_mover + of.flaps.size() + of.carriages.size()), fittings(marks.size()) {}

void Dressing::lay_ground(Colour colour) {
    distance = colour;
    // It leaves a hole under the pitch, through which pools reach down.
    constexpr vec2 hole{half_pitch.x - corner_cut, half_pitch.y + wall_thickness / 2};
    const std::vector<vec2> outer = benday::rectangle_points({-46, -30}, {46, 24});
    const std::vector<vec2> inner = benday::rectangle_points(-hole, hole);
    for (std::size_t corner = 0; corner < outer.size(); ++corner) {
        const std::size_t next = (corner + 1) % outer.size();
        ground.patch({outer[corner], outer[next], inner[next], inner[corner]}, ground_level,
                     colour);
    }
}

void Dressing::lay(const std::vector<vec2>& corners, Colour colour) {
    // Patches take turns on a few levels, all of which are under the pitch.
    constexpr float step = 0.004f;
    ground.patch(corners, ground_level + step * static_cast<float>(1 + patches_++ % 4), colour);
}

std::vector<WallFace> wall_faces() {
    const std::vector<WallPost> posts = wall_posts();
    std::vector<WallFace> faces;
    WallPost from = posts.back();
    for (const WallPost& to : posts) {
        const vec2 inward = -benday::right_of(to.inner - from.inner);
        faces.push_back(
            {{.at = raised((from.inner + to.inner) / 2.0f), .yaw = benday::yaw_toward(inward)},
             glm::distance(from.inner, to.inner),
             std::min(from.height, to.height)});
        from = to;
    }
    WallFace& front = faces.front();
    front.placement = {.at = {0, 0, half_pitch.y + wall_thickness}};
    return faces;
}

} // namespace oddjobs::wobble_league
