#include "oddjobs/art/buildings.hpp"
#include "oddjobs/art/roofs.hpp"

namespace oddjobs::art {
namespace {

void add_apartments(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr int floors = 3;
    Paintwork paint = pick_paintwork(random);
    paint.shutters = false;
    paint.window_boxes = false;
    add_walls(mesh, {.size = plan.size, .floors = floors, .door_x = plan.door_x}, paint);
    const float front = plan.size.y / 2;
    for (int floor = 1; floor < floors; ++floor) {
        for (const float side : both_sides) {
            add_balcony(mesh, {3.7f * side, floor * floor_height, front}, 4.4f, paint.door);
        }
    }
    add_awning(mesh, {plan.door_x, 3.3f, front}, 3, paint.door);
    const Roof roof{.size = plan.size, .eaves = floors * floor_height};
    add_flat_roof(mesh, roof);
    add_roof_clutter(mesh, roof, random);
}

void add_clock(MeshBuilder& mesh, vec3 centre) {
    const auto dial = mesh.place({.at = centre});
    add_disc(mesh, {0, 0, coat}, vec2{0.8f}, palette::ink, 12);
    add_disc(mesh, {0, 0, 2 * coat}, vec2{0.72f}, palette::white, 12);
    mesh.panel({0, 0.25f, 3 * coat}, {0.1f, 0.6f}, palette::ink);
    mesh.panel({0.17f, 0, 3 * coat}, {0.42f, 0.1f}, palette::ink);
}

void add_chapel(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr vec2 tower{3, 3};
    const Paintwork paint{.wall = lighter(material::stone, 0.5f),
                          .roof = random.pick(palette::roofs),
                          .door = material::bark};
    {
        const vec2 nave = plan.size - vec2{0, 2};
        const auto behind_tower = mesh.place({.at = {0, 0, -1}});
        add_walls(mesh, {.size = nave}, paint);
        add_front_gable(mesh, {.size = nave, .rise = 2.8f}, paint);
    }
    const auto in_front = mesh.place({.at = {0, 0, (plan.size.y - tower.y) / 2}});
    add_walls(mesh, {.size = tower, .door_x = plan.door_x}, paint);
    mesh.box({.at = {0, floor_height, 0}, .size = {2.8f, 3.4f, 2.8f}, .colour = paint.wall});
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        add_clock(mesh, {0, 4.9f, 1.4f});
    }
    add_hipped_roof(mesh, {.size = tower, .eaves = 6.4f, .rise = 3.2f, .overhang = 0.2f},
                    vec2{0.1f}, paint.roof);
    mesh.ball({.at = {0, 10.1f, 0}, .radii = vec3{0.3f}, .colour = palette::yellow, .sides = 6});
}

void add_works_shed(MeshBuilder& mesh, const Building& plan, Random& /*random*/) {
    constexpr float height = 4.4f;
    const Paintwork paint{.wall = material::brick, .roof = rgb(0x6f8fb8), .door = palette::orange};
    add_walls(mesh, {.size = plan.size}, paint);
    mesh.box({.at = {0, floor_height, 0},
              .size = benday::raised(plan.size, height - floor_height),
              .colour = palette::paper});
    add_front_gable(mesh, {.size = plan.size, .eaves = height, .rise = 2, .skylights = true},
                    {.wall = palette::paper, .roof = paint.roof});

    for (const float yaw : quarter_turns) {
        const bool is_side = yaw == 90 || yaw == 270;
        const float out = is_side ? plan.size.x / 2 : plan.size.y / 2;
        const vec2 opening = is_side ? vec2{3, 2.9f} : vec2{5.2f, 3.7f};
        const auto turned = mesh.place({.yaw = yaw});
        add_roller_door(mesh, {0, 0, out + 0.15f}, opening, paint.door);
    }
    for (const float z : spread(3, plan.size.y)) {
        mesh.lathe({.at = {0, height + 2, z},
                    .profile = {{0.25f, 0}, {0.25f, 0.6f}, {0.5f, 0.6f}, {0, 1}},
                    .colour = material::steel,
                    .sides = 6,
                    .smooth = false});
    }
}

} // namespace

constexpr Building buildings::apartments{.size = {12.2f, 7}, .add = {"apartments", add_apartments}};
constexpr Building buildings::chapel{.size = {6, 9.5f}, .add = {"chapel", add_chapel}};
constexpr Building buildings::works_shed{.size = {10.5f, 7}, .add = {"works-shed", add_works_shed}};

} // namespace oddjobs::art
