#include "oddjobs/art/buildings.hpp"
#include "oddjobs/art/roofs.hpp"

namespace oddjobs::art {
namespace {

constexpr float two_floors = 2 * floor_height;

void add_door_hood(MeshBuilder& mesh, const Building& plan, Colour colour) {
    mesh.prism({.at = {plan.door_x, 2.55f, plan.size.y / 2 + 0.35f},
                .outline = {{-1.05f, 0}, {1.05f, 0}, {0, 0.6f}},
                .depth = 0.7f,
                .colour = colour});
}

void add_cottage(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Paintwork paint = pick_paintwork(random);
    add_walls(mesh, {.size = plan.size, .door_x = plan.door_x}, paint);
    add_gabled_roof(mesh, {.size = plan.size, .rise = 2.2f}, paint);
    const float side = random.pick(both_sides);
    add_dormer(mesh, {-side, 3.7f, 1.85f}, paint);
    add_chimney(mesh, {1.9f * side, 4, -0.7f}, 1.8f);
}

void add_porch(MeshBuilder& mesh, vec3 foot, vec2 size, Colour roof) {
    const auto deck = mesh.place({.at = foot});
    mesh.box({.size = benday::raised(size, 0.18f), .colour = material::wood});
    for (const float side : both_sides) {
        mesh.box({.at = {(size.x / 2 - 0.2f) * side, 0, size.y / 2 - 0.2f},
                  .size = {0.22f, 2.7f, 0.22f},
                  .colour = palette::paper});
    }
    mesh.prism({.at = {0, 2.7f, -0.7f},
                .outline = {{-size.x / 2 - 0.2f, 0}, {size.x / 2 + 0.2f, 0}, {0, 1.2f}},
                .depth = size.y + 1.4f,
                .colour = roof});
    mesh.face({{0.4f - size.x / 2, 2.85f, size.y / 2 + coat},
               {size.x / 2 - 0.4f, 2.85f, size.y / 2 + coat},
               {0, 3.65f, size.y / 2 + coat}},
              palette::paper);
}

void add_bungalow(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr float porch_depth = 1.3f;
    const Paintwork paint = pick_paintwork(random);
    const vec2 size = plan.size - vec2{0, porch_depth};
    add_porch(mesh, {plan.door_x, 0, size.y / 2}, {3, porch_depth}, paint.roof);
    const auto behind_porch = mesh.place({.at = {0, 0, -porch_depth / 2}});
    add_walls(mesh, {.size = size, .door_x = plan.door_x}, paint);
    add_hipped_roof(mesh, {.size = size, .rise = 1.7f}, {3.4f, 0.1f}, paint.roof);
    add_chimney(mesh, {-2.4f, 3.6f, -0.8f}, 1.7f);
}

void add_l_shaped_house(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Paintwork paint = pick_paintwork(random);
    const vec2 wing{4, plan.size.y};
    const vec2 range{plan.size.x - wing.x, 4.6f};
    {
        const auto on_right = mesh.place({.at = {-range.x / 2, 0, 0}});
        add_walls(mesh, {.size = wing}, paint);
        add_front_gable(mesh, {.size = wing, .rise = 2.1f}, paint);
    }
    const auto at_back = mesh.place({.at = {wing.x / 2, 0, (range.y - plan.size.y) / 2 + 0.2f}});
    add_walls(mesh, {.size = range, .door_x = plan.door_x - wing.x / 2}, paint);
    add_chimney(mesh, {1.4f, 3.8f, -0.6f}, 1.6f);
    const auto into_wing = mesh.place({.at = {-0.8f, 0, 0}});
    add_gabled_roof(mesh, {.size = range + vec2{1.6f, 0}, .rise = 1.7f}, paint);
}

void add_gabled_house(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Paintwork paint = pick_paintwork(random);
    add_walls(mesh, {.size = plan.size, .floors = 2, .door_x = plan.door_x}, paint);
    add_front_gable(mesh, {.size = plan.size, .eaves = two_floors, .rise = 2.3f, .skylights = true},
                    paint);
    add_door_hood(mesh, plan, paint.roof);
    add_chimney(mesh, {1.4f, 6.6f, -1.4f}, 1.9f);
}

void add_town_house(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Paintwork paint = pick_paintwork(random);
    add_walls(mesh, {.size = plan.size, .floors = 2, .door_x = plan.door_x}, paint);
    add_hipped_roof(mesh, {.size = plan.size, .eaves = two_floors, .rise = 2, .overhang = 0.25f},
                    plan.size - 1.8f, paint.roof);
    for (const float x : spread(2, plan.size.x - 1)) {
        add_dormer(mesh, {x, 6.3f, plan.size.y / 2 + 0.1f}, paint);
    }
    const vec2 leads = plan.size / 2.0f - 1.1f;
    mesh.patch(benday::rectangle_points(-leads, leads), 8.31f + coat, material::felt);
    add_chimney(mesh, {-1.1f, 8.2f, -1}, 0.8f);
    mesh.box({.at = {0.6f, 8.3f, 0.2f},
              .size = {1.4f, 0.4f, 1.6f},
              .colour = palette::glass,
              .top_scale = {0.1f, 0.6f}});
    add_door_hood(mesh, plan, palette::paper);
}

void add_villa(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Paintwork paint = pick_paintwork(random);
    add_walls(mesh, {.size = plan.size, .floors = 2, .door_x = plan.door_x}, paint);
    add_hipped_roof(mesh, {.size = plan.size, .eaves = two_floors, .rise = 1.8f}, {2.4f, 0.1f},
                    paint.roof);
    add_balcony(mesh, {0, floor_height, plan.size.y / 2}, 2.6f, paint.door);
    for (const float side : both_sides) {
        add_chimney(mesh, {2.3f * side, 6.5f, -0.6f}, 1.6f);
    }
}

void add_terrace(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr int homes = 3;
    const vec2 size{plan.size.x / homes, plan.size.y};
    auto walls = palette::walls;
    random.shuffle(walls);
    const Colour roof = random.pick(palette::roofs);
    int home = 0;
    for (const float x : spread(homes, plan.size.x)) {
        const bool in_middle = home == 1;
        Paintwork paint = pick_paintwork(random);
        paint.wall = walls.at(home++);
        paint.roof = roof;
        const auto plot = mesh.place({.at = {x, 0, 0}});
        add_walls(mesh,
                  {.size = size, .floors = 2, .door_x = plan.door_x, .party_walls = in_middle},
                  paint);
        add_front_gable(mesh, {.size = size, .eaves = two_floors, .rise = 1.9f}, paint);
        add_chimney(mesh, {1.1f, 6.5f, -1.2f}, 1.6f);
    }
}

} // namespace

constexpr Building buildings::cottage{
    .size = {5.8f, 5}, .door_x = 1.4f, .add = {"cottage", add_cottage}};
constexpr Building buildings::bungalow{.size = {8, 6.2f}, .add = {"bungalow", add_bungalow}};
constexpr Building buildings::l_shaped_house{
    .size = {9, 6.4f}, .door_x = 0.8f, .add = {"l-shaped-house", add_l_shaped_house}};
constexpr Building buildings::gabled_house{
    .size = {5.2f, 6}, .door_x = -1.3f, .add = {"gabled-house", add_gabled_house}};
constexpr Building buildings::town_house{
    .size = {5.6f, 5.6f}, .door_x = 1.4f, .add = {"town-house", add_town_house}};
constexpr Building buildings::villa{.size = {7.4f, 6}, .add = {"villa", add_villa}};
constexpr Building buildings::terrace{
    .size = {13.2f, 6}, .door_x = -1.1f, .add = {"terrace", add_terrace}};

} // namespace oddjobs::art
