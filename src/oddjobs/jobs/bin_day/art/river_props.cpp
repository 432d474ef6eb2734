#include "oddjobs/jobs/bin_day/art/village.hpp"

namespace oddjobs::art {
namespace {

using benday::raised;

void add_blades(MeshBuilder& mesh, float height, Colour colour, Random& random) {
    for (const vec2 root : sprinkle(5, vec2{0.35f}, random)) {
        const auto splayed =
            mesh.place({.at = raised(root), .pitch = 45 * root.y, .roll = -45 * root.x});
        mesh.lathe({.profile = {{0.15f, 0}, {0, height * random.uniform(0.7f, 1)}},
                    .colour = colour,
                    .finish = Finish::plain,
                    .sides = 3});
    }
}

void add_reeds(MeshBuilder& mesh, Random& random) {
    add_blades(mesh, 1.8f, rgb(0x3a9a4c), random);
    for (const vec2 place : sprinkle(2, vec2{0.3f}, random)) {
        mesh.rod({.from = raised(place),
                  .to = raised(place, 1.5f),
                  .radius = 0.04f,
                  .colour = material::hedge,
                  .finish = Finish::plain,
                  .sides = 3});
        mesh.rod({.from = raised(place, 1.5f),
                  .to = raised(place, 1.95f),
                  .radius = 0.1f,
                  .colour = material::bark,
                  .sides = 4});
    }
}

void add_water_weed(MeshBuilder& mesh, Random& random) {
    add_blades(mesh, 1.1f, rgb(0x1f8a58), random);
}

void add_fish(MeshBuilder& mesh, Random& random) {
    constexpr std::array scales{palette::orange, material::bright_red, palette::yellow};
    const Colour colour = random.pick(scales);
    mesh.ball(
        {.radii = {0.2f, 0.16f, 0.5f}, .colour = colour, .finish = Finish::plain, .sides = 6});
    mesh.patch({{0, -0.35f}, {0.28f, -0.82f}, {-0.2f, -0.85f}}, 0, colour);
    mesh.patch({{0, 0.25f}, {0.38f, -0.05f}, {-0.38f, -0.05f}}, 0, lighter(colour));
}

void add_lily_pads(MeshBuilder& mesh, Random& random) {
    for (const vec2 place : benday::circle_points({}, 0.5f, 3)) {
        const float radius = random.uniform(0.26f, 0.42f);
        mesh.patch(benday::circle_points(place, radius + 0.04f, 7), 3 * coat,
                   darker(material::hedge, 0.4f));
        mesh.patch(benday::circle_points(place, radius, 7), 4 * coat, material::cabbage);
    }
    add_flower(mesh, {0.45f, 0.14f, 0}, 0.2f, material::pink);
}

void add_rowing_boat(MeshBuilder& mesh, Random& random) {
    constexpr float gunwale = 0.4f;
    const std::vector<vec2> plan{{-0.55f, -1.5f}, {0.55f, -1.5f}, {0.75f, -0.2f}, {0.55f, 0.9f},
                                 {0, 1.7f},       {-0.55f, 0.9f}, {-0.75f, -0.2f}};
    {
        const auto level = mesh.place({.at = {0, 0.1f, 0}, .pitch = 90});
        mesh.prism({.outline = plan,
                    .depth = 2 * (gunwale - 0.1f),
                    .colour = random.pick(material::dyes)});
    }
    for (const float z : {-0.8f, 0.35f}) {
        add_stripe(mesh, {-0.6f, z}, {0.6f, z}, 0.32f, gunwale + 2 * coat, material::wood);
    }
    mesh.rod({.from = {0, gunwale + 0.1f, 0},
              .to = {1.5f, 0.1f, -1},
              .radius = 0.06f,
              .colour = material::sand,
              .sides = 4});
    const auto inside = mesh.place({.scale = {0.8f, 1, 0.88f}});
    mesh.patch(plan, gunwale + coat, material::oak);
}

} // namespace

const Prop village::reeds{.radius = 0.7f, .height = 2, .add = {"village-reeds", add_reeds}};
const Prop village::water_weed{
    .radius = 0.6f, .height = 1.1f, .add = {"village-water-weed", add_water_weed}};
const Prop village::fish{.radius = 0.8f, .height = 0.2f, .add = {"village-fish", add_fish}};
const Prop village::lily_pads{
    .radius = 1, .height = 0.2f, .add = {"village-lily-pads", add_lily_pads}};
const Prop village::rowing_boat{
    .radius = 1.7f, .height = 0.5f, .add = {"village-rowing-boat", add_rowing_boat}};

} // namespace oddjobs::art
