#include "oddjobs/jobs/wobble_league/scenery/plot.hpp"

namespace oddjobs::wobble_league {
namespace {

std::pair<int, int> square_of(vec2 place) {
    constexpr vec2 size{12, 11};
    const benday::ivec2 square = glm::round(place / size);
    return {square.x, square.y};
}

} // namespace

Plot::Plot(Height height) : height_(std::move(height)) {}

MeshBuilder& Plot::structures_at(vec2 place) {
    return structures[square_of(place)];
}

MeshBuilder& Plot::props_at(vec2 place) {
    return props[square_of(place)];
}

void Plot::put_structure(const Add& add, vec2 place, float yaw, float scale) {
    put(structures_at(place), add, place, yaw, scale);
}

void Plot::put_prop(const Add& add, vec2 place, float yaw, float scale) {
    put(props_at(place), add, place, yaw, scale);
}

void Plot::put(MeshBuilder& mesh, const Add& add, vec2 place, float yaw, float scale) {
    const auto placed =
        mesh.place({.at = raised(place, height_(place)), .yaw = yaw, .scale = vec3{scale}});
    add(mesh, random);
}

} // namespace oddjobs::wobble_league
