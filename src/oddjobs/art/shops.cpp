#include "oddjobs/art/buildings.hpp"
#include "oddjobs/art/roofs.hpp"

namespace oddjobs::art {
namespace {

constexpr float shop_height = floor_height + 0.5f;

Paintwork add_shop_walls(MeshBuilder& mesh, const Building& plan, int floors, Random& random) {
    const Paintwork paint = pick_paintwork(random);
    add_walls(mesh,
              {.size = plan.size, .floors = floors, .door_x = plan.door_x, .shop_front = true},
              paint);
    return paint;
}

void add_corner_shop(MeshBuilder& mesh, const Building& plan, Random& random) {
    add_shop_walls(mesh, plan, 2, random);
    const Roof roof{.size = plan.size, .eaves = shop_height + floor_height};
    add_flat_roof(mesh, roof);
    add_roof_clutter(mesh, roof, random);
}

void add_giant_cup(MeshBuilder& mesh, Colour colour) {
    mesh.lathe(
        {.profile = {{1, 0}, {1.7f, 0.35f}}, .colour = colour, .sides = 12, .smooth = false});
    mesh.lathe({.profile = {{0.6f, 0.35f}, {1.1f, 0.9f}, {1.25f, 1.8f}},
                .colour = palette::white,
                .sides = 12});
    mesh.patch(benday::circle_points({}, 1.05f, 12), 1.8f + coat, material::soil);
    mesh.patch(benday::circle_points({}, 0.4f, 8), 1.8f + 2 * coat, material::sand);
    constexpr std::array handle{vec3{1.15f, 1.5f, 0}, vec3{1.85f, 1.5f, 0}, vec3{1.7f, 0.95f, 0},
                                vec3{0.95f, 0.75f, 0}};
    for (std::size_t joint = 1; joint < handle.size(); ++joint) {
        mesh.rod({.from = handle[joint - 1],
                  .to = handle[joint],
                  .radius = 0.15f,
                  .colour = palette::white,
                  .sides = 4});
    }
}

void add_giant_cake(MeshBuilder& mesh, Colour icing) {
    mesh.lathe({.profile = {{0.9f, 0}, {1.25f, 1}},
                .colour = material::wood,
                .sides = 12,
                .smooth = false});
    mesh.lathe({.profile = {{1.3f, 1}, {1.45f, 1.3f}, {1, 1.65f}, {0.85f, 2}, {0, 2.35f}},
                .colour = icing});
    mesh.ball({.at = {0, 2.55f, 0}, .radii = vec3{0.36f}, .colour = palette::red, .sides = 8});
}

void add_cafe(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Paintwork paint = add_shop_walls(mesh, plan, 1, random);
    add_flat_roof(mesh, {.size = plan.size, .eaves = shop_height});
    add_chimney(mesh, {2.4f, shop_height, -1.8f}, 1);
    const auto on_roof = mesh.place({.at = {-0.4f, shop_height, 0.3f}});
    add_giant_cup(mesh, paint.door);
}

void add_bakery(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Paintwork paint = add_shop_walls(mesh, plan, 1, random);
    add_hipped_roof(mesh,
                    {.size = plan.size, .eaves = shop_height, .rise = 1.1f, .overhang = 0.15f},
                    plan.size - 3.4f, paint.roof);
    const auto on_roof = mesh.place({.at = {0, shop_height + 1.4f, 0}, .scale = vec3{0.85f}});
    add_giant_cake(mesh, material::pink);
}

void add_gabled_shop(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Paintwork paint = add_shop_walls(mesh, plan, 2, random);
    const float eaves = shop_height + floor_height;
    add_front_gable(
        mesh,
        {.size = plan.size, .eaves = eaves, .rise = 2.2f, .overhang = 0.2f, .skylights = true},
        paint);
    add_chimney(mesh, {-1.8f, eaves + 0.6f, -1.5f}, 1.7f);
}

void add_giant_apple(MeshBuilder& mesh) {
    mesh.lathe(
        {.profile = {{0.55f, 0}, {1.15f, 0.6f}, {1.3f, 1.3f}, {0.95f, 1.9f}, {0.4f, 2}, {0, 1.8f}},
         .colour = material::bright_red,
         .sides = 12});
    mesh.rod(
        {.from = {0, 1.8f, 0}, .to = {-0.15f, 2.6f, 0}, .radius = 0.1f, .colour = material::bark});
    const auto lifted = mesh.place({.at = {0.55f, 2.4f, 0}, .roll = 25});
    mesh.ball({.radii = {0.62f, 0.1f, 0.34f}, .colour = palette::lawn, .sides = 6});
}

void add_greengrocer(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Paintwork paint = add_shop_walls(mesh, plan, 1, random);
    add_gabled_roof(mesh, {.size = plan.size, .eaves = shop_height, .rise = 1.3f, .overhang = 0.1f},
                    paint);
    const auto on_ridge = mesh.place({.at = {0, shop_height + 1.4f, 0}, .scale = vec3{0.8f}});
    add_giant_apple(mesh);
}

void add_giant_cornet(MeshBuilder& mesh) {
    const auto leaning = mesh.place({.pitch = -30, .roll = -38});
    mesh.lathe({.profile = {{0.1f, 0}, {0.8f, 1.9f}}, .colour = material::cardboard, .sides = 8});
    mesh.ball({.at = {0, 2.2f, 0}, .radii = {0.95f, 0.75f, 0.95f}, .colour = palette::mint});
    mesh.ball({.at = {0, 3.05f, 0}, .radii = {0.75f, 0.65f, 0.75f}, .colour = material::pink});
}

void add_ice_cream_parlour(MeshBuilder& mesh, const Building& plan, Random& random) {
    add_shop_walls(mesh, plan, 1, random);
    add_flat_roof(mesh, {.size = plan.size, .eaves = shop_height});
    add_chimney(mesh, {-2.3f, shop_height, -1.7f}, 1);
    const auto on_roof = mesh.place({.at = {-1.2f, shop_height, 1.2f}});
    add_giant_cornet(mesh);
}

constexpr vec2 deep_shop{6.9f, 6.6f};
constexpr vec2 shallow_shop{6.9f, 5.6f};
constexpr float shop_door = 2.3f;

} // namespace

constexpr Building buildings::corner_shop{
    .size = deep_shop, .door_x = shop_door, .add = {"corner-shop", add_corner_shop}};
constexpr Building buildings::gabled_shop{
    .size = deep_shop, .door_x = shop_door, .add = {"gabled-shop", add_gabled_shop}};
constexpr Building buildings::cafe{
    .size = shallow_shop, .door_x = shop_door, .add = {"cafe", add_cafe}};
constexpr Building buildings::bakery{
    .size = shallow_shop, .door_x = shop_door, .add = {"bakery", add_bakery}};
constexpr Building buildings::greengrocer{
    .size = shallow_shop, .door_x = shop_door, .add = {"greengrocer", add_greengrocer}};
constexpr Building buildings::ice_cream_parlour{
    .size = shallow_shop, .door_x = shop_door, .add = {"ice-cream-parlour", add_ice_cream_parlour}};

} // namespace oddjobs::art
