#include "oddjobs/art/props.hpp"

namespace oddjobs::art {
namespace {

using benday::circle_points;
using benday::raised;

struct Foliage {
    Colour deep;
    Colour bright;
};

constexpr Foliage summer{rgb(0x3aa855), rgb(0x68c957)};
constexpr Foliage spring{rgb(0x62bd48), rgb(0x9fdc58)};
constexpr Foliage autumn{rgb(0xf0862f), rgb(0xffb23f)};
constexpr Foliage blossom{rgb(0xf58cb4), rgb(0xffbcd4)};
constexpr std::array foliages{summer, summer, summer, spring, spring, autumn, blossom};

void add_clump(MeshBuilder& mesh, vec3 at, float radius, Colour colour, int sides) {
    mesh.ball({.at = at, .radii = vec3{1, 0.9f, 1} * radius, .colour = colour, .sides = sides});
}

void add_trunk(MeshBuilder& mesh, float radius, float height) {
    mesh.lathe(
        {.profile = {{radius, 0}, {radius * 0.6f, height}}, .colour = material::bark, .sides = 5});
}

void add_tree(MeshBuilder& mesh, Random& random) {
    const Foliage foliage = random.pick(foliages);
    const float yaw = random.uniform(0, 360);
    const float size = random.uniform(0.9f, 1.15f);
    const auto grown = mesh.place({.yaw = yaw, .scale = vec3{size}});
    add_trunk(mesh, 0.36f, 2.2f);
    add_clump(mesh, {0, 3.1f, 0}, 1.55f, foliage.deep, 9);
    add_clump(mesh, {0.35f, 4.1f, 0.2f}, 0.95f, foliage.bright, 7);
    add_clump(mesh, {-1, 2.8f, 0.55f}, 0.95f, foliage.bright, 6);
    add_clump(mesh, {0.7f, 2.7f, -0.9f}, 0.9f, mix(foliage.deep, foliage.bright, 0.5f), 6);
}

void add_street_tree(MeshBuilder& mesh, Random& random) {
    const Foliage foliage = random.pick(foliages);
    mesh.lathe({.profile = {{0.5f, 0}, {0.5f, 0.08f}},
                .colour = material::soil,
                .sides = 6,
                .smooth = false});
    add_trunk(mesh, 0.2f, 2.8f);
    add_clump(mesh, {0, 3.4f, 0}, 1.05f, foliage.deep, 8);
    add_clump(mesh, {-0.3f, 4.05f, 0.2f}, 0.65f, foliage.bright, 6);
}

void add_pine(MeshBuilder& mesh, Random& random) {
    constexpr Colour needles = rgb(0x238c68);
    const float yaw = random.uniform(0, 360);
    const float size = random.uniform(0.85f, 1.2f);
    const auto grown = mesh.place({.yaw = yaw, .scale = vec3{size}});
    add_trunk(mesh, 0.3f, 1.2f);
    for (int tier = 0; tier < 3; ++tier) {
        const float foot = 1 + 1.15f * tier;
        mesh.lathe({.profile = {{1.55f - 0.36f * tier, foot}, {0, foot + 2.2f}},
                    .colour = mix(needles, summer.bright, 0.2f * tier),
                    .sides = 8,
                    .smooth = false});
    }
}

void add_bush(MeshBuilder& mesh, Random& random) {
    const Colour bloom = random.pick(material::petals);
    const auto turned = mesh.place({.yaw = random.uniform(0, 360)});
    mesh.lathe({.profile = {{0.6f, 0}, {0.75f, 0.45f}, {0.5f, 0.9f}, {0, 1.05f}},
                .colour = mix(summer.deep, summer.bright, 0.4f),
                .sides = 7});
    add_clump(mesh, {0.55f, 0.3f, 0.2f}, 0.45f, summer.bright, 6);
    if (random.percent(60)) {
        for (const vec2 place : circle_points({}, 0.42f, 4)) {
            add_flower(mesh, raised(place, 0.98f), 0.13f, bloom);
        }
    }
}

void add_flower_bed(MeshBuilder& mesh, Random& random) {
    constexpr float height = 0.22f;
    const Colour outer = random.pick(material::petals);
    const Colour inner = random.pick(material::petals);
    mesh.lathe({.profile = {{1, 0}, {0.96f, height}},
                .colour = material::stone,
                .sides = 8,
                .smooth = false});
    mesh.patch(circle_points({}, 0.84f, 8), height + coat, darker(summer.deep));
    for (const vec2 place : circle_points({}, 0.58f, 7)) {
        add_flower(mesh, raised(place, 0.36f), 0.21f, outer);
    }
    add_flower(mesh, {0, 0.46f, 0}, 0.26f, inner);
}

void add_vegetable_patch(MeshBuilder& mesh, Random& /*random*/) {
    constexpr float height = 0.22f;
    mesh.box({.size = {2.6f, height, 1.9f}, .colour = material::wood});
    mesh.patch(benday::rectangle_points({-1.17f, -0.82f}, {1.17f, 0.82f}), height + coat,
               material::soil);
    for (const float z : spread(3, 1.6f)) {
        for (const float x : spread(4, 2.3f)) {
            mesh.lathe({.at = {x, height, z},
                        .profile = {{0.24f, 0.05f}, {0, 0.3f}},
                        .colour = z > 0.1f ? palette::orange : spring.bright,
                        .finish = Finish::plain,
                        .sides = 5});
        }
    }
}

void add_rocks(MeshBuilder& mesh, Random& random) {
    const auto turned = mesh.place({.yaw = random.uniform(0, 360)});
    for (const float size : {1.0f, 0.55f}) {
        const auto placed = mesh.place({.at = {1.8f * (0.85f - size), 0, 0}, .scale = vec3{size}});
        mesh.lathe({.profile = {{0.7f, 0}, {0.62f, 0.4f}, {0.3f, 0.65f}},
                    .colour = material::steel,
                    .sides = 5,
                    .smooth = false});
    }
}

} // namespace

void add_flower(MeshBuilder& mesh, vec3 at, float radius, Colour colour) {
    const vec2 centre = benday::on_ground(at);
    mesh.patch(circle_points(centre, radius, 5), at.y, colour);
    mesh.patch(circle_points(centre, radius * 0.45f, 3), at.y + coat, palette::orange);
}

const Prop props::tree{.radius = 1.5f, .height = 5, .add = {"tree", add_tree}};
const Prop props::street_tree{
    .radius = 0.9f, .height = 4.6f, .add = {"street-tree", add_street_tree}};
const Prop props::pine{.radius = 1.4f, .height = 5.5f, .add = {"pine", add_pine}};
const Prop props::bush{.radius = 0.8f, .height = 1, .add = {"bush", add_bush}};
const Prop props::flower_bed{
    .radius = 1.05f, .height = 0.5f, .add = {"flower-bed", add_flower_bed}};
const Prop props::vegetable_patch{
    .radius = 1.5f, .height = 0.5f, .add = {"vegetable-patch", add_vegetable_patch}};
const Prop props::rocks{.radius = 0.95f, .height = 0.7f, .add = {"rocks", add_rocks}};

} // namespace oddjobs::art
