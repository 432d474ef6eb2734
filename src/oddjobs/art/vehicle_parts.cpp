#include "oddjobs/art/vehicle_parts.hpp"

namespace oddjobs::art {
namespace {

/// A face's corners as seen from outside.
struct Quad {
    vec3 low_left{};
    vec3 low_right{};
    vec3 high_right{};
    vec3 high_left{};

    /// `share` runs from 0 to 1 across and up the face.
    vec3 point(vec2 share, float stand_off) const {
        const vec3 normal = glm::normalize(glm::cross(low_right - low_left, high_left - low_left));
        const vec3 low = glm::mix(low_left, low_right, share.x);
        const vec3 high = glm::mix(high_left, high_right, share.x);
        return glm::mix(low, high, share.y) + normal * stand_off;
    }
};

void paint(MeshBuilder& mesh, const Quad& quad, const std::vector<vec2>& shares, float stand_off,
           Colour colour) {
    std::vector<vec3> corners;
    corners.reserve(shares.size());
    for (const vec2 share : shares) {
        corners.push_back(quad.point(share, stand_off));
    }
    mesh.face(corners, colour);
}

void glaze(MeshBuilder& mesh, const Quad& quad, int panes) {
    constexpr float pillar = 0.05f;
    constexpr float foot = 0.1f;
    constexpr float head = 0.86f;
    const float width = (1 - pillar) / panes - pillar;
    for (int pane = 0; pane < panes; ++pane) {
        const float left = pillar + pane * (width + pillar);
        paint(mesh, quad, benday::rectangle_points({left, foot}, {left + width, head}), coat,
              palette::glass);
        const float glint = left + width * 0.2f;
        const float slant = width * 0.17f;
        paint(mesh, quad,
              {{glint, foot},
               {glint + slant, foot},
               {glint + 2 * slant, head},
               {glint + slant, head}},
              2 * coat, material::glint);
    }
}

} // namespace

void add_wheel(MeshBuilder& mesh, vec3 axle, float radius, float width, int sides) {
    const auto outward = mesh.place({.at = axle, .yaw = 90});
    add_disc(mesh, {0, 0, width / 2 + coat}, vec2{radius * 0.52f}, palette::paper, sides);
    mesh.panel({0, 0, width / 2 + 2 * coat}, vec2{0.7f, 0.2f} * radius, palette::smoke);
    mesh.prism({.outline = benday::circle_points({}, radius, sides),
                .depth = width,
                .colour = material::rubber});
}

void add_cabin(MeshBuilder& mesh, const Cabin& cabin) {
    constexpr float taper = 0.86f;
    const float roof_length = cabin.size.z - cabin.front_rake - cabin.back_rake;
    const float roof_shift = (cabin.back_rake - cabin.front_rake) / 2;
    const auto seated = mesh.place({.at = cabin.at});
    mesh.box({.size = cabin.size,
              .colour = cabin.colour,
              .top_scale = {taper, roof_length / cabin.size.z},
              .top_shift = {0, roof_shift}});

    mesh.box({.at = {0, cabin.size.y - 0.04f, roof_shift},
              .size = {cabin.size.x * taper + 0.1f, 0.12f, roof_length + 0.12f},
              .colour = lighter(cabin.colour, 0.18f)});

    const vec3 half = cabin.size / 2.0f;
    const vec3 front_foot{half.x, 0, half.z};
    const vec3 back_foot{half.x, 0, -half.z};
    const vec3 front_top{half.x * taper, cabin.size.y, half.z - cabin.front_rake};
    const vec3 back_top{half.x * taper, cabin.size.y, cabin.back_rake - half.z};
    const vec3 mirror{-1, 1, 1};
    glaze(mesh, {front_foot * mirror, front_foot, front_top, front_top * mirror}, 1);
    glaze(mesh, {back_foot, back_foot * mirror, back_top * mirror, back_top}, 1);
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        glaze(mesh, {front_foot, back_foot, back_top, front_top}, cabin.side_windows);
    }
}

void add_radiator(MeshBuilder& mesh, vec3 centre, float width, bool are_lamps_on) {
    const auto nose = mesh.place({.at = centre + vec3{0, 0, coat}, .scale = {width, width, 1}});
    mesh.panel({}, {0.42f, 0.14f}, material::rubber);
    for (const float side : both_sides) {
        add_disc(mesh, {0.35f * side, 0, 0}, vec2{0.11f}, palette::ink);
        const auto lit = mesh.glow_at_night(are_lamps_on ? material::lamplight : Colour{});
        add_disc(mesh, {0.35f * side, 0, coat}, vec2{0.09f}, material::lamplight);
    }
}

void add_tail_lamps(MeshBuilder& mesh, vec3 centre, float width) {
    const auto tail = mesh.place({.at = centre, .yaw = 180});
    for (const float side : both_sides) {
        add_inked_panel(mesh, {0.34f * width * side, 0, coat}, {0.32f, 0.15f}, palette::red);
    }
    mesh.panel({0, 0, coat}, {0.5f, 0.16f}, palette::paper);
}

} // namespace oddjobs::art
