#include "oddjobs/art/roofs.hpp"
#include "oddjobs/jobs/bin_day/art/timber_frame.hpp"
#include "oddjobs/jobs/bin_day/art/village.hpp"

namespace oddjobs::art {
namespace {

using benday::circle_points;

constexpr Colour dressed_stone = rgb(0xf2e8dc);

void add_belfry(MeshBuilder& mesh, Colour tiles) {
    constexpr Storey shaft{.size = {3.2f, 3.2f}, .height = 6.4f};
    constexpr float front = 1.6f;
    add_stone_storey(mesh, shaft);
    add_archway(mesh, {0, 0, front}, {1.4f, 2.4f}, material::dyes[0], dressed_stone);
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        add_archway(mesh, {0, 3.9f, front}, {1.3f, 1.8f}, material::gloom, dressed_stone);
        const auto bell = mesh.place({.at = {0, 4.3f, front + 4 * coat}});
        mesh.face({{-0.48f, 0, 0}, {0.48f, 0, 0}, {0.2f, 0.85f, 0}, {-0.2f, 0.85f, 0}},
                  palette::yellow);
    }
    add_hipped_roof(mesh, {.size = shaft.size, .eaves = shaft.height, .rise = 3, .overhang = 0.3f},
                    vec2{0.2f}, tiles);
    mesh.box({.at = {0, 9.6f, 0}, .size = {0.16f, 1.2f, 0.16f}, .colour = palette::yellow});
    mesh.box({.at = {0, 10.25f, 0}, .size = {0.75f, 0.16f, 0.16f}, .colour = palette::yellow});
}

void add_village_chapel(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Daub daub = pick_daub(random);
    const Storey nave{.size = {plan.size.x, plan.size.y - 1.2f}, .height = 3.6f};
    {
        const auto behind_belfry = mesh.place({.at = {0, 0, -0.6f}});
        add_stone_storey(mesh, nave);
        add_gabled_roof(mesh, {.size = nave.size, .eaves = nave.height, .rise = 2.4f},
                        {.wall = material::masonry, .roof = daub.tiles});
        for (const float yaw : {0.0f, 180.0f}) {
            const auto turned = mesh.place({.yaw = yaw});
            for (const float x : spread(6, nave.size.x)) {
                add_archway(mesh, {x, 0.9f, nave.size.y / 2}, {0.75f, 1.8f},
                            lighter(random.pick(material::dyes)), dressed_stone);
            }
        }
    }
    const auto in_front = mesh.place({.at = {0, 0, plan.size.y / 2 - 1.6f}});
    add_belfry(mesh, daub.tiles);
}

/// Odd blocks on a round wall of ten sides, one of which faces +z.
void add_round_wall(MeshBuilder& mesh, float radius, float height) {
    constexpr int sides = 10;
    constexpr int blocks = 40;
    const float corners = radius / decagon_apothem;
    {
        const auto flat_to_front = mesh.place({.yaw = 180.0f / sides});
        mesh.lathe({.profile = {{corners, 0}, {corners, height}},
                    .colour = material::masonry,
                    .sides = sides,
                    .smooth = false});
    }
    for (int block = 1; block < blocks; ++block) {
        const auto turned = mesh.place({.yaw = 108.0f * block});
        const Colour colour = block % 3 == 0 ? dressed_stone : darker(material::masonry, 0.16f);
        mesh.panel({0.3f * wave(block * 0.37f), 0.2f + (height - 0.4f) * block / blocks,
                    radius + coat / 2},
                   {0.7f, 0.34f}, colour);
    }
}

void add_tower(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr float height = 5.8f;
    const Daub daub = pick_daub(random);
    const float radius = plan.size.x / 2 - 0.2f;
    add_round_wall(mesh, radius, height);
    mesh.lathe({.at = {0, height, 0},
                .profile = {{radius, -0.4f}, {radius + 0.5f, 0.1f}, {radius + 0.5f, 0.6f}},
                .colour = lighter(material::masonry),
                .smooth = false});
    for (const float yaw : spread(10, 360)) {
        const auto turned = mesh.place({.yaw = yaw});
        mesh.box({.at = {0, height + 0.6f, radius + 0.15f},
                  .size = {1, 0.65f, 0.4f},
                  .colour = dressed_stone});
    }
    add_cone_roof(mesh, {0, height + 0.6f, 0}, {radius - 0.4f, 3}, daub.tiles);
    add_pennant(mesh, {0, height + 3.4f, 0}, 1.5f, palette::yellow);
    add_archway(mesh, {0, 0, radius}, {1.2f, 2.2f}, material::wood, dressed_stone);
    for (const float yaw : {-72.0f, 0.0f, 72.0f, 180.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        const auto hung = mesh.place({.at = {0, 2.8f, radius + 0.06f}});
        mesh.prism({.outline = {{0, 0}, {0.6f, 0.5f}, {0.6f, 2.3f}, {-0.6f, 2.3f}, {-0.6f, 0.5f}},
                    .depth = 0.06f,
                    .colour = daub.paint});
        add_disc(mesh, {0, 1.1f, 0.03f + coat}, {0.38f, 0.5f}, palette::yellow, 4);
    }
}

void add_sail(MeshBuilder& mesh, Colour trim) {
    mesh.box({.size = {0.2f, 3.9f, 0.2f}, .colour = material::oak});
    mesh.box({.at = {0.65f, 0.9f, 0}, .size = {1.15f, 3, 0.06f}, .colour = palette::paper});
    for (const float y : spread(4, 3)) {
        mesh.panel({0.65f, 2.4f + y, 0.03f + coat}, {1.15f, 0.2f}, trim);
    }
}

void add_windmill(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr float height = 5.2f;
    const Daub daub = pick_daub(random);
    const float radius = plan.size.x / 2 - 0.2f;
    add_round_wall(mesh, radius, 2.4f);
    add_archway(mesh, {0, 0, radius}, {1.05f, 1.9f}, daub.paint, material::oak);
    mesh.lathe({.profile = {{radius + 0.2f, 2.4f}, {radius - 0.6f, height}},
                .colour = daub.plaster,
                .smooth = false});
    add_cone_roof(mesh, {0, height, 0}, {radius, 2.1f}, daub.thatch);

    const vec3 hub{0, height + 0.3f, radius + 0.1f};
    mesh.rod({.from = {0, height - 0.2f, 0},
              .to = hub + vec3{0, 0.1f, 0.4f},
              .radius = 0.3f,
              .colour = material::oak});
    const float turn = random.uniform(25, 65);
    for (const float roll : quarter_turns) {
        const auto turned = mesh.place({.at = hub, .pitch = -16, .roll = roll + turn});
        add_sail(mesh, daub.paint);
    }
}

/// It turns about z.
void add_mill_wheel(MeshBuilder& mesh, vec3 axle) {
    constexpr float radius = 1.6f;
    constexpr float width = 0.8f;
    const auto hung = mesh.place({.at = axle});
    mesh.prism(
        {.outline = circle_points({}, radius, 12), .depth = width, .colour = material::bark});
    add_disc(mesh, {0, 0, width / 2 + coat}, vec2{0.78f * radius}, material::gloom, 12);
    for (const float roll : spread(5, 180)) {
        const auto turned = mesh.place({.roll = roll});
        mesh.box({.at = {0, -0.08f, 0},
                  .size = {2 * radius + 0.7f, 0.16f, width + 0.14f},
                  .colour = material::wood});
    }
}

void add_water_mill(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr float footings = 2.2f;
    const Daub daub = pick_daub(random);
    const Storey loft{.size = plan.size, .floor = 0.9f, .height = 2.3f};
    add_stone_storey(
        mesh, {.size = plan.size - 0.3f, .floor = -footings, .height = footings + loft.floor});
    add_framed_storey(mesh, loft, daub);
    add_thatch(mesh, loft, 2.2f, daub.thatch);
    add_mill_wheel(mesh, {0, 0.4f, plan.size.y / 2 + 0.7f});
}

} // namespace

constexpr Building village::chapel{.size = {10, 6.4f},
                                   .add = {"village-chapel", add_village_chapel}};
constexpr Building village::tower{.size = {5.4f, 5.4f}, .add = {"village-tower", add_tower}};
constexpr Building village::windmill{.size = {4.8f, 4.8f},
                                     .add = {"village-windmill", add_windmill}};
constexpr Building village::water_mill{.size = {6, 3.8f},
                                       .add = {"village-water-mill", add_water_mill}};

} // namespace oddjobs::art
