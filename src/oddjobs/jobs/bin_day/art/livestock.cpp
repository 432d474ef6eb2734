#include "oddjobs/art/barriers.hpp"
#include "oddjobs/jobs/bin_day/art/village.hpp"

namespace oddjobs::art {
namespace {

/// Animals stand side on to the camera, or nearly, which is how they are best known.
MeshBuilder::Scope side_on(MeshBuilder& mesh, Random& random) {
    const float side = random.pick(both_sides);
    return mesh.place({.yaw = side * random.uniform(35, 85)});
}

/// `hip` is the top of the left foreleg.
void add_legs(MeshBuilder& mesh, vec3 hip, float thickness, Colour colour) {
    for (const vec2 foot :
         benday::rectangle_points(-benday::on_ground(hip), benday::on_ground(hip))) {
        mesh.box({.at = benday::raised(foot),
                  .size = {thickness, hip.y, thickness},
                  .colour = colour,
                  .finish = Finish::plain});
    }
}

/// `eye` is the left one.
void add_eyes(MeshBuilder& mesh, vec3 eye, Colour colour) {
    for (const float side : both_sides) {
        const auto socket =
            mesh.place({.at = eye * vec3{side, 1, 1}, .yaw = 45 * side, .pitch = -25});
        add_disc(mesh, {}, vec2{0.06f}, colour, 5);
    }
}

/// `root` is that of the left one.
void add_ears(MeshBuilder& mesh, vec3 root, float droop, Colour colour) {
    for (const float side : both_sides) {
        const auto ear = mesh.place({.at = root * vec3{side, 1, 1}, .roll = -droop * side});
        mesh.lathe({.profile = {{0.12f, 0}, {0, 0.34f}}, .colour = colour, .sides = 3});
    }
}

void add_sheep(MeshBuilder& mesh, Random& random) {
    const auto turned = side_on(mesh, random);
    add_legs(mesh, {0.24f, 0.5f, 0.34f}, 0.14f, material::rubber);
    mesh.ball(
        {.at = {0, 0.8f, 0}, .radii = {0.58f, 0.5f, 0.75f}, .colour = palette::paper, .sides = 7});
    mesh.ball({.at = {0, 1, 0.78f},
               .radii = {0.25f, 0.27f, 0.33f},
               .colour = material::bin_bag,
               .sides = 6});
    mesh.ball(
        {.at = {0, 1.24f, 0.66f}, .radii = vec3{0.22f}, .colour = palette::paper, .sides = 5});
    add_ears(mesh, {0.18f, 1.1f, 0.72f}, 100, material::bin_bag);
    add_eyes(mesh, {0.17f, 1.1f, 0.96f}, palette::white);
}

void add_cow(MeshBuilder& mesh, Random& random) {
    constexpr Colour hide = rgb(0xc4733f);
    const auto turned = side_on(mesh, random);
    add_legs(mesh, {0.32f, 0.8f, 0.55f}, 0.24f, material::oak);
    mesh.ball({.at = {0, 1.15f, 0}, .radii = {0.68f, 0.62f, 1.1f}, .colour = hide, .sides = 8});
    mesh.ball({.at = {0, 1.28f, -0.2f},
               .radii = {0.68f, 0.54f, 0.45f},
               .colour = palette::paper,
               .finish = Finish::plain,
               .sides = 8});
    mesh.ball({.at = {0, 1.5f, 1.15f}, .radii = vec3{0.4f}, .colour = hide, .sides = 6});
    mesh.ball({.at = {0, 1.32f, 1.48f},
               .radii = {0.32f, 0.23f, 0.25f},
               .colour = lighter(material::pink),
               .sides = 6});
    add_ears(mesh, {0.2f, 1.78f, 1.1f}, 35, palette::paper);
    add_eyes(mesh, {0.23f, 1.65f, 1.42f}, palette::ink);
}

void add_pig(MeshBuilder& mesh, Random& random) {
    constexpr Colour hide = rgb(0xffa8b8);
    const auto turned = side_on(mesh, random);
    add_legs(mesh, {0.22f, 0.35f, 0.3f}, 0.16f, darker(hide));
    mesh.ball({.at = {0, 0.58f, 0}, .radii = {0.46f, 0.42f, 0.68f}, .colour = hide, .sides = 8});
    mesh.rod({.from = {0, 0.56f, 0.55f},
              .to = {0, 0.58f, 0.82f},
              .radius = 0.17f,
              .colour = darker(material::pink, 0.1f)});
    add_ears(mesh, {0.2f, 0.84f, 0.34f}, 25, material::pink);
    add_eyes(mesh, {0.2f, 0.78f, 0.52f}, palette::ink);
}

void add_pig_pen(MeshBuilder& mesh, Random& random) {
    constexpr float half = 1.7f;
    mesh.patch(benday::rectangle_points(vec2{-half}, vec2{half}), 4 * coat,
               lighter(material::soil, 0.12f));
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        const auto on_edge = mesh.place({.at = {0, 0, half}, .scale = {1, 0.75f, 1}});
        add_barrier(mesh, Barrier::rails, -half, half);
    }
    for (const float side : both_sides) {
        const auto placed = mesh.place({.at = {0.55f * side, 0, 0.55f * side - 0.2f}});
        add_pig(mesh, random);
    }
}

void add_hens(MeshBuilder& mesh, Random& random) {
    constexpr std::array plumages{rgb(0xd9803c), rgb(0xa8552f), rgb(0xf0b860)};
    for (const vec2 place : benday::circle_points({}, 0.6f, 3)) {
        const Colour plumage = random.pick(plumages);
        const auto placed = mesh.place({.at = benday::raised(place)});
        const auto turned = side_on(mesh, random);
        add_profile(mesh,
                    {.width = 0.3f,
                     .outline = {{-0.14f, 0.05f}, {0.14f, 0.05f}, {0.3f, 0.42f}, {-0.36f, 0.48f}},
                     .colour = plumage});
        mesh.ball({.at = {0, 0.54f, 0.22f}, .radii = vec3{0.16f}, .colour = plumage, .sides = 4});
        mesh.box({.at = {0, 0.64f, 0.22f},
                  .size = {0.07f, 0.14f, 0.2f},
                  .colour = material::bright_red,
                  .finish = Finish::plain});
        mesh.patch({{-0.07f, 0.32f}, {0.07f, 0.32f}, {0, 0.52f}}, 0.55f, palette::yellow);
    }
}

} // namespace

const Prop village::sheep{.radius = 1.05f, .height = 1.4f, .add = {"village-sheep", add_sheep}};
const Prop village::cow{.radius = 1.6f, .height = 2, .add = {"village-cow", add_cow}};
const Prop village::hens{.radius = 1, .height = 0.8f, .add = {"village-hens", add_hens}};
const Prop village::pig_pen{.radius = 2.1f, .height = 1, .add = {"village-pig-pen", add_pig_pen}};

} // namespace oddjobs::art
