#include "oddjobs/jobs/wobble_league/art/trophy.hpp"
#include "oddjobs/jobs/wobble_league/park/interiors.hpp"
#include "oddjobs/jobs/wobble_league/park/joinery.hpp"

namespace oddjobs::wobble_league {
namespace {

/// The frame was ordered before anybody had measured the sitter.
void add_founders_portrait(MeshBuilder& mesh, float x, Colour coat) {
    constexpr float layer = 3 * art::coat;
    art::add_inked_panel(mesh, {x, 3.9f, layer}, {2.1f, 2.9f}, palette::yellow);
    mesh.panel({x, 3.9f, 2 * layer}, {1.7f, 2.5f}, palette::paper);
    art::add_disc(mesh, {x, 3.15f, 3 * layer}, {0.72f, 0.48f}, coat, 10);
    mesh.panel({x, 4.15f, 3 * layer}, {0.4f, 2}, coat);
    mesh.panel({x, 3.75f, 4 * layer}, {0.7f, 0.22f}, palette::red);
    art::add_inked_panel(mesh, {x, 6.05f, layer}, {1.3f, 1.05f}, palette::yellow);
    mesh.panel({x, 6.05f, 2 * layer}, {1.05f, 0.8f}, palette::paper);
    art::add_disc(mesh, {x, 5.98f, 3 * layer}, {0.42f, 0.33f}, coat, 10);
    for (const float side : art::both_sides) {
        art::add_disc(mesh, {x + 0.15f * side, 6.05f, 4 * layer}, vec2{0.06f}, palette::ink);
    }
}

void add_lockers(MeshBuilder& mesh) {
    std::size_t seat = 0;
    for (const float x : art::spread(4, 5.6f)) {
        mesh.box(
            {.at = {x, 0, 0}, .size = {1.35f, 4.2f, 1.2f}, .colour = palette::seats.at(seat++)});
        for (const float height : {3.3f, 3.6f}) {
            mesh.panel({x, height, 0.6f + art::coat}, {0.8f, 0.1f}, palette::ink);
        }
    }
}

void add_tea_table(MeshBuilder& mesh) {
    mesh.box({.size = {6, 1.4f, 1.3f}, .colour = palette::white});
    mesh.lathe({.at = {-1.8f, 1.4f, 0},
                .profile = {{0.4f, 0}, {0.6f, 0.4f}, {0.6f, 1.3f}, {0, 1.7f}},
                .colour = material::steel});
    mesh.lathe(
        {.at = {1.9f, 1.4f, 0}, .profile = {{0.55f, 0}, {0.55f, 0.55f}}, .colour = material::pink});
    mesh.ball({.at = {1.9f, 2.05f, 0}, .radii = vec3{0.14f}, .colour = palette::red, .sides = 6});
    for (const float x : art::spread(3, 2)) {
        mesh.lathe({.at = {x, 1.4f, 0},
                    .profile = {{0.14f, 0}, {0.22f, 0.35f}},
                    .colour = palette::blue,
                    .sides = 7});
    }
}

/// Every plan on it ends in a collision.
void add_tactics_board(MeshBuilder& mesh) {
    constexpr float layer = 3 * art::coat;
    art::add_inked_panel(mesh, {0, 4.4f, layer}, {4.6f, 2.8f}, material::oak);
    mesh.panel({0, 4.4f, 2 * layer}, {4.2f, 2.4f}, rgb(0x2f5a4c));
    mesh.panel({0, 4.4f, 3 * layer}, {0.08f, 2.2f}, palette::paper);
    for (const float side : art::both_sides) {
        for (const float y : {3.8f, 5.0f}) {
            art::add_disc(mesh, {1.5f * side, y, 3 * layer}, vec2{0.22f},
                          side < 0 ? palette::red : palette::blue);
            mesh.rod({.from = {1.2f * side, y, 3 * layer},
                      .to = {-0.3f * side, 8.8f - y, 3 * layer},
                      .radius = 0.04f,
                      .colour = palette::paper,
                      .sides = 4});
        }
    }
}

/// The club's scarves, which are as long as its necks.
void add_scarves(MeshBuilder& mesh) {
    mesh.box({.at = {0, 6, 0.1f}, .size = {3.4f, 0.25f, 0.2f}, .colour = material::oak});
    for (const float x : art::spread(3, 3.3f)) {
        for (int stripe = 0; stripe < 9; ++stripe) {
            mesh.panel({x, 5.7f - 0.6f * static_cast<float>(stripe), 0.25f}, {0.65f, 0.6f},
                       stripe % 2 == 0 ? palette::red : palette::paper);
        }
    }
}

/// It faces +z, and stands with its back on the origin.
void add_sofa(MeshBuilder& mesh) {
    constexpr Colour leather = rgb(0xb8435a);
    mesh.box({.at = {0, 0, 0.2f}, .size = {3.4f, 2, 0.4f}, .colour = leather});
    for (const float side : art::both_sides) {
        mesh.box(
            {.at = {0.72f * side, 0, 0.9f}, .size = {1.4f, 0.95f, 1}, .colour = material::pink});
        mesh.box({.at = {1.6f * side, 0, 0.8f}, .size = {0.4f, 1.4f, 1.2f}, .colour = leather});
    }
}

void add_potted_palm(MeshBuilder& mesh) {
    constexpr vec3 crown{0, 2.6f, 0};
    mesh.lathe({.profile = {{0.4f, 0}, {0.6f, 0.9f}}, .colour = material::brick});
    mesh.rod({.to = crown, .radius = 0.12f, .colour = material::bark});
    for (const vec2 tip : benday::circle_points({}, 0.55f, 5)) {
        mesh.ball({.at = crown + raised(tip),
                   .radii = {0.5f, 0.25f, 0.5f},
                   .colour = material::hedge,
                   .sides = 6});
    }
}

} // namespace

void paint_clubhouse(MeshBuilder& mesh, benday::Random& /*random*/) {
    constexpr vec3 size = shell_size;
    for (const float x : art::spread(15, size.x)) {
        mesh.panel({x, size.y / 2, art::coat}, {0.6f, size.y}, rgb(0x74c4b2));
    }
    mesh.panel({0, 0.8f, 2 * art::coat}, {size.x, 1.6f}, material::oak);
    for (int cup = 0; cup < std::ssize(cup_names); ++cup) {
        const float x = plinth_of(cup).x - rooms[clubhouse].door.x;
        add_archway(mesh, {1.1f * x, 0, 2 * art::coat}, {2.9f, 4.2f}, rgb(0x7c3358));
    }
    add_founders_portrait(mesh, -9.2f, material::wood);
    add_founders_portrait(mesh, 9.2f, material::pink);
}

void dress_clubhouse(MeshBuilder& mesh, benday::Random& /*random*/) {
    constexpr float by_the_wall = shell_size.x / 2 - 0.75f;
    {
        const auto stretched = mesh.place({.at = {0, 0, -5.2f}, .scale = {1.9f, 1, 1}});
        mesh.patch(benday::circle_points({}, 2.5f, 20), 0.055f, palette::yellow);
        mesh.patch(benday::circle_points({}, 2.25f, 20), 0.065f, rgb(0xb8435a));
    }
    for (const float side : art::both_sides) {
        const vec3 middle{3.9f * side, 6.5f, 0.3f - shell_size.z};
        add_bunting(mesh, middle - vec3{3.9f, 0, 0}, middle + vec3{3.9f, 0, 0});
        {
            const auto wall =
                mesh.place({.at = {shell_size.x / 2 * side, 0, -7}, .yaw = -90 * side});
            if (side > 0) {
                add_tactics_board(mesh);
            }
            const auto by_the_door = mesh.place({.at = {4.9f * side, 0, 0}});
            (side < 0 ? add_scarves : add_sofa)(mesh);
        }
        {
            const auto corner = mesh.place({.at = {by_the_wall * side, 0, 0.9f - shell_size.z}});
            add_potted_palm(mesh);
        }
        const auto placed = mesh.place({.at = {by_the_wall * side, 0, -7}, .yaw = -90 * side});
        (side < 0 ? add_lockers : add_tea_table)(mesh);
    }
}

void add_trophies(MeshBuilder& mesh, const Trophies& trophies) {
    for (int cup = 0; cup < std::ssize(cup_names); ++cup) {
        const auto placed =
            mesh.place({.at = raised(plinth_of(cup), plinth_height), .scale = vec3{2}});
        if (trophies.at(cup) == Trophy::none) {
            // The dust has kept its place.
            mesh.patch(benday::rectangle_points(vec2{-0.3f}, vec2{0.3f}), art::coat,
                       art::darker(material::felt, 0.45f));
        } else {
            add_trophy(mesh, cup, trophies.at(cup));
        }
    }
}

} // namespace oddjobs::wobble_league
