#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"

#include "oddjobs/jobs/wobble_league/pitch/pitch.hpp"

namespace oddjobs::wobble_league {
namespace {

std::pair<int, int> square_of(vec2 place) {
    constexpr vec2 size{12, 11};
    const benday::ivec2 square = glm::round(place / size);
    return {square.x, square.y};
}

} // namespace

Dressing::Dressing(const Plan& of, Sport played)
    : plan(of), sport(played), random("wobble-league", "dressing"), floor(of.floor),
      marks(Pitch::first_mover + of.flaps.size() + of.carriages.size()), fittings(marks.size()) {}

MeshBuilder& Dressing::structures_at(vec2 place) {
    return structures[square_of(place)];
}

MeshBuilder& Dressing::props_at(vec2 place) {
    return props[square_of(place)];
}

void Dressing::put_structure(Add add, vec2 place, float yaw, float scale) {
    MeshBuilder& mesh = structures_at(place);
    const auto placed =
        mesh.place({.at = raised(place, ground_level), .yaw = yaw, .scale = vec3{scale}});
    add(mesh, random);
}

void Dressing::put_prop(Add add, vec2 place, float yaw, float scale) {
    MeshBuilder& mesh = props_at(place);
    const auto placed =
        mesh.place({.at = raised(place, ground_level), .yaw = yaw, .scale = vec3{scale}});
    add(mesh, random);
}

void Dressing::lay_ground(Colour colour) {
    distance = colour;
    ground.patch(benday::rectangle_points({-46, -30}, {46, 24}), ground_level, colour);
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
