#include "oddjobs/jobs/bin_day/art/oddments.hpp"
#include "oddjobs/jobs/bin_day/art/town_hazards.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour works_orange = rgb(0xff6f1a);

MeshRef make_works_fence() {
    MeshBuilder mesh;
    mesh.box({.at = {0, 0.56f, 0}, .size = {2, 0.5f, 0.14f}, .colour = works_orange});
    mesh.box({.at = {0, 0.22f, 0}, .size = {1.8f, 0.14f, 0.1f}, .colour = palette::white});
    for (const float side : both_sides) {
        const auto turned = mesh.place({.yaw = 90 - 90 * side});
        mesh.box({.at = {0.86f, 0, 0},
                  .size = {0.2f, 1.1f, 0.3f},
                  .colour = palette::white,
                  .top_scale = {0.8f, 0.65f}});
        add_warning_band(mesh, {.centre = {0, 0.81f, 0.07f + coat},
                                .size = {1.56f, 0.46f},
                                .count = 3,
                                .ground = works_orange,
                                .stripe = palette::white});
    }
    const auto lit = mesh.glow_at_night(material::lit_window);
    mesh.ball({.at = {0, 1.22f, 0},
               .radii = {0.19f, 0.19f, 0.14f},
               .colour = palette::yellow,
               .sides = 8});
    return mesh.build();
}

void add_traffic_cone(MeshBuilder& mesh, vec3 at) {
    mesh.box({.at = at, .size = {0.62f, 0.08f, 0.62f}, .colour = works_orange});
    mesh.lathe(
        {.at = at, .profile = {{0.26f, 0}, {0.05f, 0.9f}}, .colour = works_orange, .sides = 8});
    mesh.lathe({.at = at,
                .profile = {{0.19f, 0.36f}, {0.14f, 0.58f}},
                .colour = palette::white,
                .finish = Finish::plain,
                .sides = 8});
}

void add_manhole_lid(MeshBuilder& mesh, const Placement& placement) {
    const auto placed = mesh.place(placement);
    mesh.lathe({.profile = {{0.66f, 0}, {0.66f, 0.1f}}, .colour = palette::smoke, .sides = 12});
    for (const float z : spread(3, 0.9f)) {
        add_stripe(mesh, {-0.4f, z}, {0.4f, z}, 0.1f, 0.1f + coat, material::charcoal);
    }
}

MeshRef make_manhole() {
    constexpr float collar = 0.08f;
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.95f, 0}, {0.9f, collar}}, .colour = palette::yellow, .sides = 16});
    mesh.patch(benday::circle_points({}, 0.76f, 16), collar + coat, material::brick);
    mesh.patch(benday::circle_points({0, 0.07f}, 0.69f, 16), collar + 2 * coat, palette::ink);
    // Something lives down there.
    for (const float side : both_sides) {
        const auto lit = mesh.glow_at_night(palette::white);
        const auto flat = mesh.place({.at = {0.17f * side, collar + 3 * coat, 0.1f}, .pitch = -90});
        add_disc(mesh, {}, {0.12f, 0.17f}, palette::white);
        const auto unlit = mesh.glow_at_night({});
        add_disc(mesh, {0.03f, 0.03f, coat}, {0.06f, 0.09f}, palette::ink);
    }
    add_manhole_lid(mesh, {.at = {-1.35f, 0, -0.55f}, .yaw = 30});
    add_traffic_cone(mesh, {1.15f, 0, -0.6f});
    return mesh.build();
}

MeshRef make_shut_manhole() {
    MeshBuilder mesh;
    add_manhole_lid(mesh, {.scale = {1.3f, 0.6f, 1.3f}});
    return mesh.build();
}

/// A worker who leans on a spade.
void add_digger_symbol(MeshBuilder& mesh, float z) {
    add_disc(mesh, {-0.04f, 0.84f, z}, vec2{0.09f}, palette::ink);
    add_stroke(mesh, {-0.2f, 0.46f}, {-0.08f, 0.74f}, 0.13f, z, palette::ink);
    add_stroke(mesh, {-0.34f, 0.22f}, {-0.2f, 0.5f}, 0.08f, z, palette::ink);
    add_stroke(mesh, {-0.2f, 0.5f}, {-0.08f, 0.22f}, 0.08f, z, palette::ink);
    add_stroke(mesh, {-0.1f, 0.68f}, {0.26f, 0.34f}, 0.06f, z, palette::ink);
    mesh.face({{0.08f, 0.2f, z}, {0.48f, 0.2f, z}, {0.3f, 0.44f, z}}, palette::ink);
}

MeshRef make_works_sign() {
    MeshBuilder mesh;
    for (const float yaw : {0.0f, 180.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        const auto leaning = mesh.place({.at = {0, 0, 0.62f}, .pitch = -19});
        for (const float side : both_sides) {
            mesh.box({.at = {0.6f * side, 0, 0},
                      .size = {0.1f, 0.5f, 0.08f},
                      .colour = material::rubber});
        }
        const auto board = mesh.place({.at = {0, 0.35f, 0}});
        mesh.prism({.outline = {{-0.92f, 0}, {0.92f, 0}, {0, 1.55f}},
                    .depth = 0.1f,
                    .colour = material::bright_red});
        mesh.face(
            {{-0.64f, 0.16f, 0.05f + coat}, {0.64f, 0.16f, 0.05f + coat}, {0, 1.24f, 0.05f + coat}},
            palette::white);
        add_digger_symbol(mesh, 0.05f + 2 * coat);
    }
    return mesh.build();
}

} // namespace

Roadworks make_roadworks() {
    return {.fence = make_works_fence(),
            .manhole = make_manhole(),
            .shut_manhole = make_shut_manhole(),
            .sign = make_works_sign()};
}

} // namespace oddjobs::art
