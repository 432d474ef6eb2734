#include "oddjobs/jobs/bin_day/art/carts.hpp"
#include "oddjobs/jobs/bin_day/art/village.hpp"

namespace oddjobs::art {
namespace {

using benday::raised;

/// Of a strip of crops, which runs along x.
constexpr vec2 strip_size{12.4f, 2};

void add_haystack(MeshBuilder& mesh, Random& /*random*/) {
    add_hay(mesh, {}, {1.3f, 1.5f, 1.3f});
    add_hay(mesh, {0, 1.05f, 0}, {0.95f, 1.1f, 0.95f}, lighter(material::straw, 0.15f));
    mesh.rod({.to = {0, 2.7f, 0}, .radius = 0.07f, .colour = material::bark, .sides = 4});
}

void add_woodpile(MeshBuilder& mesh, Random& random) {
    const auto askew = mesh.place({.yaw = random.uniform(-40, 40)});
    add_logs(mesh, {}, 1.5f);
}

void add_beehives(MeshBuilder& mesh, Random& /*random*/) {
    constexpr float bench = 0.4f;
    mesh.box({.size = {2, bench, 0.8f}, .colour = material::bark});
    for (const float x : spread(2, 1.9f)) {
        const auto skep = mesh.place({.at = {x, bench, 0}});
        mesh.lathe({.profile = {{0.42f, 0}, {0.38f, 0.4f}}, .colour = material::straw, .sides = 6});
        mesh.lathe({.profile = {{0.4f, 0.4f}, {0.25f, 0.7f}, {0, 0.82f}},
                    .colour = palette::yellow,
                    .sides = 6});
        add_disc(mesh, {0, 0.15f, 0.42f}, vec2{0.1f}, material::gloom, 5);
    }
}

void add_sacks(MeshBuilder& mesh, Random& random) {
    const auto turned = mesh.place({.yaw = random.uniform(0, 360)});
    for (const vec2 place : benday::circle_points({}, 0.45f, 3)) {
        mesh.lathe({.at = raised(place),
                    .profile = {{0.4f, 0}, {0.4f, 0.55f}, {0.1f, 0.8f}, {0.22f, 1}},
                    .colour = mix(palette::paper, material::cardboard, random.uniform(0.1f, 0.6f)),
                    .sides = 5});
    }
}

void add_midden(MeshBuilder& mesh, Random& random) {
    add_hay(mesh, {}, {2.3f, 1.9f, 2.1f}, lighter(material::muck, 0.1f));
    add_hay(mesh, {1.4f, 0, 1.1f}, {1.1f, 0.9f, 1.1f}, material::wicker);
    add_hay(mesh, {-1.6f, 0, 0.9f}, {0.9f, 0.7f, 0.9f}, material::muck);
    for (const vec2 place : sprinkle(6, vec2{1.1f}, random)) {
        const float height = 1.95f - 0.3f * glm::dot(place, place);
        mesh.ball({.at = raised(place, height),
                   .radii = vec3{0.25f},
                   .colour = place.x > 0 ? material::cabbage : palette::paper,
                   .sides = 5});
    }
    mesh.rod({.from = {0, 1.5f, 0},
              .to = {0.7f, 3.2f, -0.2f},
              .radius = 0.06f,
              .colour = material::wood,
              .sides = 4});
}

void add_scarecrow(MeshBuilder& mesh, Random& random) {
    const Colour smock = random.pick(material::dyes);
    const auto leaning = mesh.place({.pitch = -10, .roll = 6});
    mesh.rod({.to = {0, 1.6f, 0}, .radius = 0.07f, .colour = material::bark, .sides = 4});
    mesh.box(
        {.at = {0, 0.8f, 0}, .size = {0.9f, 0.9f, 0.35f}, .colour = smock, .top_scale = {0.6f, 1}});
    mesh.box({.at = {0, 1.42f, 0}, .size = {1.5f, 0.26f, 0.28f}, .colour = smock});
    mesh.box({.at = {0, 1.47f, 0}, .size = {2, 0.16f, 0.16f}, .colour = material::straw});
    add_pumpkin(mesh, {0, 1.7f, 0}, 0.42f);
    for (const float side : both_sides) {
        add_disc(mesh, {0.14f * side, 2, 0.41f}, vec2{0.08f}, palette::ink, 4);
    }
    mesh.lathe({.at = {0, 2.22f, -0.1f},
                .profile = {{0.5f, 0}, {0.25f, 0.1f}, {0, 0.6f}},
                .colour = material::oak,
                .sides = 6});
}

void add_furrows(MeshBuilder& mesh) {
    constexpr Colour tilth = rgb(0x96644a);
    mesh.box({.size = raised(strip_size, 0.12f), .colour = tilth, .top_scale = {0.98f, 0.88f}});
    for (const float z : spread(3, strip_size.y * 0.8f)) {
        const float half = strip_size.x / 2 - 0.3f;
        add_stripe(mesh, {-half, z}, {half, z}, 0.12f, 0.12f + coat, material::muck);
    }
}

/// Rows of spikes that stand as thick as a hedge.
void add_standing_crop(MeshBuilder& mesh, Colour stalks, Colour ears, Random& random) {
    constexpr float height = 0.5f;
    add_furrows(mesh);
    mesh.box({.size = raised(strip_size - 0.5f, height), .colour = stalks});
    for (const float z : spread(3, strip_size.y - 0.4f)) {
        for (const float x : spread(24, strip_size.x - 0.5f)) {
            const vec3 root{x + random.uniform(-0.15f, 0.15f), height - 0.1f, z};
            mesh.lathe({.at = root,
                        .profile = {{0.19f, 0}, {0, random.uniform(0.5f, 0.8f)}},
                        .colour = ears,
                        .finish = Finish::plain,
                        .sides = 3,
                        .smooth = false});
        }
    }
}

void add_wheat_strip(MeshBuilder& mesh, Random& random) {
    add_standing_crop(mesh, rgb(0xe8ae3c), rgb(0xffe27a), random);
}

void add_lavender_strip(MeshBuilder& mesh, Random& random) {
    add_standing_crop(mesh, rgb(0x58a868), rgb(0xb98cff), random);
}

void add_cabbage_strip(MeshBuilder& mesh, Random& random) {
    add_furrows(mesh);
    float side = 1;
    for (const float x : spread(16, strip_size.x - 0.8f)) {
        const float radius = random.uniform(0.3f, 0.4f);
        mesh.patch(benday::circle_points({x, 0.38f * side}, radius + 0.2f, 5), 0.2f,
                   material::hedge);
        mesh.lathe({.at = {x, 0.2f, 0.38f * side},
                    .profile = {{radius, 0}, {0.7f * radius, radius}, {0, 1.25f * radius}},
                    .colour = material::cabbage,
                    .finish = Finish::plain,
                    .sides = 5});
        side = -side;
    }
}

void add_pumpkin_strip(MeshBuilder& mesh, Random& random) {
    add_furrows(mesh);
    float side = 1;
    for (const float x : spread(8, strip_size.x - 0.8f)) {
        add_pumpkin(mesh, {x, 0.12f, 0.3f * side}, random.uniform(0.35f, 0.55f));
        mesh.patch(benday::circle_points({x + 0.3f, -0.4f * side}, 0.4f, 5), 0.2f, material::hedge);
        side = -side;
    }
}

} // namespace

const Prop village::haystack{
    .radius = 1.4f, .height = 2.4f, .add = {"village-haystack", add_haystack}};
const Prop village::woodpile{
    .radius = 1.05f, .height = 1.2f, .add = {"village-woodpile", add_woodpile}};
const Prop village::beehives{
    .radius = 1.1f, .height = 1.2f, .add = {"village-beehives", add_beehives}};
const Prop village::sacks{.radius = 0.9f, .height = 1, .add = {"village-sacks", add_sacks}};
const Prop village::midden{.radius = 2.6f, .height = 2.2f, .add = {"village-midden", add_midden}};
const Prop village::scarecrow{
    .radius = 1, .height = 2.8f, .add = {"village-scarecrow", add_scarecrow}};
const Prop village::wheat_strip{
    .radius = strip_size.x / 2, .height = 1.2f, .add = {"village-wheat-strip", add_wheat_strip}};
const Prop village::cabbage_strip{.radius = strip_size.x / 2,
                                  .height = 0.7f,
                                  .add = {"village-cabbage-strip", add_cabbage_strip}};
const Prop village::pumpkin_strip{.radius = strip_size.x / 2,
                                  .height = 0.9f,
                                  .add = {"village-pumpkin-strip", add_pumpkin_strip}};
const Prop village::lavender_strip{.radius = strip_size.x / 2,
                                   .height = 1.2f,
                                   .add = {"village-lavender-strip", add_lavender_strip}};

} // namespace oddjobs::art
