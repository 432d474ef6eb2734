#include "oddjobs/jobs/wobble_league/art/trophy.hpp"

#include "benday/core/assert.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::MeshBuilder;
using benday::Colour;
using benday::vec2;
using benday::vec3;

/// An upright ring of rods, which faces +z.
void add_hoop(MeshBuilder& mesh, vec3 centre, vec2 radii, Colour colour) {
    const std::vector<vec2> corners = benday::circle_points({}, radii.x, 12);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        mesh.rod({.from = centre + vec3{corners[corner], 0},
                  .to = centre + vec3{corners[(corner + 1) % corners.size()], 0},
                  .radius = radii.y,
                  .colour = colour});
    }
}

void add_tin_can(MeshBuilder& mesh, Colour metal) {
    mesh.lathe({.profile = {{0.27f, 0}, {0.27f, 0.62f}}, .colour = metal, .sides = 14});
    for (const float height : {0.0f, 0.57f}) {
        mesh.lathe({.profile = {{0.3f, height}, {0.3f, height + 0.06f}},
                    .colour = art::lighter(metal),
                    .sides = 14});
    }
    mesh.lathe({.profile = {{0.28f, 0.2f}, {0.28f, 0.43f}}, .colour = palette::red, .sides = 14});
    const auto peeled = mesh.place({.at = {0, 0.63f, -0.26f}, .pitch = -42});
    mesh.lathe({.at = {0, 0, 0.26f}, .profile = {{0.26f, 0}, {0.26f, 0.03f}}, .colour = metal});
}

void add_kettle(MeshBuilder& mesh, Colour metal) {
    mesh.lathe({.profile = {{0.32f, 0}, {0.38f, 0.14f}, {0.33f, 0.38f}, {0.16f, 0.52f}},
                .colour = metal,
                .sides = 14});
    mesh.ball({.at = {0, 0.56f, 0}, .radii = vec3{0.07f}, .colour = art::material::rubber});
    mesh.rod({.from = {0.3f, 0.18f, 0}, .to = {0.58f, 0.5f, 0}, .radius = 0.07f, .colour = metal});
    add_hoop(mesh, {0, 0.56f, 0}, {0.28f, 0.04f}, art::material::rubber);
}

void add_spoon(MeshBuilder& mesh, Colour metal) {
    const auto leaning = mesh.place({.roll = -8});
    mesh.box({.size = {0.17f, 0.48f, 0.06f}, .colour = metal, .top_scale = {0.45f, 1}});
    mesh.ball({.at = {0, 0.65f, 0}, .radii = {0.2f, 0.26f, 0.06f}, .colour = metal, .sides = 14});
    art::add_disc(mesh, {0, 0.65f, 0.065f}, {0.13f, 0.18f}, art::darker(metal), 12);
}

void add_dog_collar(MeshBuilder& mesh, Colour metal) {
    constexpr vec3 centre{0, 0.5f, 0};
    add_hoop(mesh, centre, {0.32f, 0.085f}, metal);
    for (const vec2 stud : benday::circle_points({}, 0.32f, 8)) {
        mesh.ball({.at = centre + vec3{stud, 0.08f},
                   .radii = vec3{0.045f},
                   .colour = palette::red,
                   .sides = 6});
    }
    mesh.ball({.at = {0, 0.12f, 0.08f}, .radii = {0.14f, 0.14f, 0.04f}, .colour = metal});
}

} // namespace

void add_trophy(MeshBuilder& mesh, int cup, Trophy trophy) {
    constexpr float base_height = 0.22f;
    constexpr std::array metals{palette::smoke, benday::rgb(0xd98448), benday::rgb(0xdfe4f5),
                                palette::yellow};
    constexpr std::array shapes{add_tin_can, add_kettle, add_spoon, add_dog_collar};
    static_assert(shapes.size() == cup_names.size());
    BENDAY_ASSERT(cup >= 0 && cup < std::ssize(shapes));
    const Colour metal = metals.at(static_cast<std::size_t>(trophy));
    mesh.box({.size = {0.7f, base_height, 0.7f},
              .colour = art::material::oak,
              .top_scale = vec2{0.9f}});
    mesh.panel({0, base_height / 2, 0.35f}, {0.36f, 0.11f}, metal);
    const auto on_base = mesh.place({.at = {0, base_height, 0}});
    shapes.at(cup)(mesh, metal);
}

} // namespace oddjobs::wobble_league
