#include "oddjobs/art/modelling.hpp"

#include <cmath>
#include <numbers>

namespace oddjobs::art {

Colour darker(Colour colour, float share) {
    return mix(colour, palette::ink, share);
}

Colour lighter(Colour colour, float share) {
    return mix(colour, palette::paper, share);
}

float wave(float cycles) {
    return std::sin(2 * std::numbers::pi_v<float> * cycles);
}

std::vector<float> spread(int count, float length) {
    std::vector<float> middles;
    middles.reserve(count);
    for (int index = 0; index < count; ++index) {
        middles.push_back(length * ((index + 0.5f) / count - 0.5f));
    }
    return middles;
}

std::vector<vec2> sprinkle(int count, vec2 reach, Random& random) {
    std::vector<vec2> places(count);
    for (vec2& place : places) {
        place.x = random.uniform(-reach.x, reach.x);
        place.y = random.uniform(-reach.y, reach.y);
    }
    return places;
}

MeshBuilder::Scope on_side(MeshBuilder& mesh, float side) {
    return mesh.place({.scale = {side, 1, 1}});
}

void add_profile(MeshBuilder& mesh, const Profile& profile) {
    const auto side_on = mesh.place({.at = {profile.x, 0, 0}, .yaw = -90});
    mesh.prism({.outline = profile.outline, .depth = profile.width, .colour = profile.colour});
}

void add_disc(MeshBuilder& mesh, vec3 centre, vec2 radii, Colour colour, int sides) {
    std::vector<vec3> corners;
    for (const vec2 point : benday::circle_points({}, 1, sides)) {
        corners.push_back(centre + vec3{point * radii, 0});
    }
    mesh.face(corners, colour);
}

void add_inked_panel(MeshBuilder& mesh, vec3 centre, vec2 size, Colour colour) {
    constexpr float line = 0.045f;
    {
        const auto never_lit = mesh.glow_at_night({});
        mesh.panel(centre - vec3{0, 0, coat / 2}, size + 2 * line, palette::ink);
    }
    mesh.panel(centre, size, colour);
}

void add_stripe(MeshBuilder& mesh, vec2 from, vec2 to, float width, float height, Colour colour) {
    const vec2 aside = benday::right_of(benday::direction_of(to - from)) * (width / 2);
    mesh.patch({from - aside, from + aside, to + aside, to - aside}, height, colour);
}

void add_stroke(MeshBuilder& mesh, vec2 from, vec2 to, float width, float z, Colour colour) {
    const vec2 aside = benday::right_of(benday::direction_of(to - from)) * (width / 2);
    mesh.face(
        {vec3{from - aside, z}, vec3{to - aside, z}, vec3{to + aside, z}, vec3{from + aside, z}},
        colour);
}

void add_with_bare_eaves(MeshBuilder& mesh, const std::function<void(MeshBuilder&)>& add_roof) {
    // The snow's edge is where a vertex's alpha is a half.
    constexpr float hold_at_eaves = 0.14f;
    constexpr float hold_at_ridge = 0.98f;
    MeshBuilder alone;
    add_roof(alone);
    benday::Mesh roof = *alone.build();
    for (benday::Vertex& vertex : roof.vertices) {
        const float up = (vertex.position.y - roof.bounds.low.y) / roof.bounds.size().y;
        vertex.colour = with_opacity(vertex.colour, glm::mix(hold_at_eaves, hold_at_ridge, up));
    }
    mesh.copy(roof);
}

void add_part(Scene& scene, const MeshRef& mesh, const mat4& transform, const Thing& style) {
    Thing& part = scene.things.emplace_back(style);
    part.mesh = mesh;
    part.transform = transform;
}

void light_rims(Scene& scene, std::size_t first) {
    for (Thing& part : std::span(scene.things).subspan(first)) {
        part.has_rim = true;
    }
}

} // namespace oddjobs::art
