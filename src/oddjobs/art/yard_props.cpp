#include "oddjobs/art/props.hpp"
#include "oddjobs/art/walls.hpp"

namespace oddjobs::art {
namespace {

constexpr std::array enamels{palette::red, rgb(0x3f7fc9), palette::green, rgb(0xffb42a)};

void add_container(MeshBuilder& mesh, Random& random) {
    constexpr vec3 size{4, 2, 2};
    const Colour paint = random.pick(enamels);
    mesh.box({.size = size, .colour = paint});
    for (const float x : spread(8, size.x)) {
        mesh.box({.at = {x, 0.1f, 0},
                  .size = {0.14f, size.y - 0.06f, size.z + 0.08f},
                  .colour = darker(paint),
                  .finish = Finish::plain});
    }
}

void add_crate(MeshBuilder& mesh, const Placement& placement) {
    const auto placed = mesh.place(placement);
    mesh.box({.colour = material::wood});
    for (const float line : {-0.17f, 0.17f}) {
        add_stripe(mesh, {-0.5f, line}, {0.5f, line}, 0.05f, 1 + coat, material::bark);
    }
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        mesh.panel({0, 0.5f, 0.5f + coat}, vec2{0.68f}, darker(material::wood));
    }
}

void add_crates(MeshBuilder& mesh, Random& random) {
    const auto turned = mesh.place({.yaw = random.uniform(-30, 30)});
    add_crate(mesh, {.at = {-0.5f, 0, 0}, .scale = vec3{0.9f}});
    add_crate(mesh, {.at = {0.5f, 0, 0.15f}, .yaw = 14, .scale = vec3{0.8f}});
    add_crate(mesh, {.at = {-0.35f, 0.9f, 0}, .yaw = -20, .scale = vec3{0.65f}});
}

void add_drums(MeshBuilder& mesh, Random& random) {
    constexpr float height = 1.05f;
    for (const vec2 place : benday::circle_points({}, 0.5f, 3)) {
        const Colour paint = random.pick(enamels);
        mesh.lathe({.at = benday::raised(place),
                    .profile = {{0.39f, 0}, {0.39f, height}},
                    .colour = paint,
                    .sides = 8,
                    .smooth = false});
        mesh.patch(benday::circle_points(place, 0.3f, 8), height + coat, darker(paint));
    }
}

void add_cones(MeshBuilder& mesh, Random& random) {
    const auto turned = mesh.place({.yaw = random.uniform(-40, 40)});
    for (const float x : spread(2, 1.7f)) {
        const auto placed = mesh.place({.at = {x, 0, 0}});
        mesh.lathe({.profile = {{0.4f, 0}, {0.25f, 0.08f}, {0, 0.9f}},
                    .colour = palette::orange,
                    .sides = 6});
        mesh.lathe({.profile = {{0.2f, 0.32f}, {0.14f, 0.52f}},
                    .colour = palette::white,
                    .finish = Finish::plain,
                    .sides = 6});
    }
}

void add_market_stall(MeshBuilder& mesh, Random& random) {
    constexpr float counter = 0.85f;
    mesh.box({.at = {0, 0, 0.3f}, .size = {2.8f, counter, 1.3f}, .colour = material::wood});
    for (const float x : spread(3, 2.7f)) {
        mesh.box({.at = {x, counter, 0.4f},
                  .size = {0.76f, 0.25f, 0.9f},
                  .colour = random.pick(enamels),
                  .top_scale = vec2{0.6f}});
    }
    for (const float side : both_sides) {
        mesh.box({.at = {1.35f * side, 0, -0.6f},
                  .size = {0.12f, 2.3f, 0.12f},
                  .colour = palette::paper});
    }
    add_awning(mesh, {0, 2.7f, -0.8f}, 3, random.pick(enamels));
}

} // namespace

const Prop props::container{.radius = 2.2f, .height = 2, .add = {"container", add_container}};
const Prop props::crates{.radius = 1.1f, .height = 1.5f, .add = {"crates", add_crates}};
const Prop props::drums{.radius = 1, .height = 1.1f, .add = {"drums", add_drums}};
const Prop props::cones{.radius = 0.9f, .height = 0.9f, .add = {"cones", add_cones}};
const Prop props::market_stall{
    .radius = 1.7f, .height = 2.6f, .add = {"market-stall", add_market_stall}};

} // namespace oddjobs::art
