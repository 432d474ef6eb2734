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

Dressing::Dressing(const Plan& of)
    : plan(of), random("wobble-league", "dressing"),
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

void Dressing::lay(const std::vector<vec2>& corners, Colour colour) {
    // The first is the ground itself. Later ones take turns on a few levels, all under the pitch.
    constexpr float step = 0.004f;
    ground.patch(corners, layer_, colour);
    layer_ = layer_ < ground_level + 3.5f * step ? layer_ + step : ground_level + step;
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
