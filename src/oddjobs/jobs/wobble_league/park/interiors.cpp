#include "oddjobs/jobs/wobble_league/park/interiors.hpp"

namespace oddjobs::wobble_league {
namespace {

struct Decor {
    Colour floor;
    Colour walls;
    void (*paint)(MeshBuilder&, benday::Random&) = nullptr;
    void (*dress)(MeshBuilder&, benday::Random&) = nullptr;
};

/// In the order of `rooms`.
constexpr std::array<Decor, rooms.size()> decors{
    {{rgb(0xdba56a), rgb(0x5fb3a3), paint_clubhouse, dress_clubhouse},
     {rgb(0xf5c87a), rgb(0xff9f6e), paint_desert, dress_desert},
     {rgb(0xc9c4e0), rgb(0x3d3780), paint_moon, dress_moon}}};

constexpr float floor_height = 0.03f;

/// A set has a rail of lights overhead, a camera's track, and its director's chair.
void add_film_gear(MeshBuilder& mesh) {
    constexpr float half = shell_size.x / 2;
    constexpr vec3 rail{0, shell_size.y - 0.3f, 0.8f - shell_size.z};
    mesh.rod({.from = rail - vec3{half, 0, 0},
              .to = rail + vec3{half, 0, 0},
              .colour = material::charcoal});
    for (const float x : art::spread(5, shell_size.x)) {
        const vec3 lamp = rail + vec3{x, -0.45f, 0};
        mesh.rod({.from = lamp,
                  .to = lamp + vec3{0, 0, 0.6f},
                  .radius = 0.38f,
                  .colour = material::iron,
                  .sides = 8});
        art::add_disc(mesh, lamp + vec3{0, 0, 0.6f + art::coat}, vec2{0.3f}, material::lamplight);
    }
    for (const float z : {-1.6f, -2.8f}) {
        art::add_stripe(mesh, {-half, z}, {-3, z}, 0.14f, 0.09f, material::charcoal);
    }
    for (const float x : art::spread(8, half - 3)) {
        const float along = x - (half + 3) / 2;
        art::add_stripe(mesh, {along, -1.3f}, {along, -3.1f}, 0.25f, 0.07f, material::bark);
    }
    const auto chair = mesh.place({.at = {0.8f - half, 0, -5.5f}, .yaw = 55});
    for (const float side : art::both_sides) {
        mesh.box({.at = {0.55f * side, 0, -0.4f},
                  .size = {0.12f, 2.2f, 0.12f},
                  .colour = material::wood});
        mesh.box({.at = {0.55f * side, 0, 0.4f},
                  .size = {0.12f, 1.1f, 0.12f},
                  .colour = material::wood});
    }
    mesh.box({.at = {0, 1, 0}, .size = {1.1f, 0.1f, 0.9f}, .colour = palette::red});
    mesh.box({.at = {0, 1.6f, -0.4f}, .size = {1.1f, 0.55f, 0.06f}, .colour = palette::red});
}

} // namespace

void add_room_shell(MeshBuilder& mesh, int room, benday::Random& random) {
    constexpr vec3 size = shell_size;
    constexpr float half = size.x / 2;
    const Decor& decor = decors.at(room);
    mesh.patch(benday::rectangle_points({-half, -size.z}, {half, 0}), floor_height, decor.floor);
    if (room == clubhouse) {
        for (const float x : art::spread(20, size.x)) {
            art::add_stripe(mesh, {x, -size.z}, {x, 0}, 0.06f, floor_height + art::coat,
                            art::darker(decor.floor));
        }
    } else {
        for (const vec2 place : art::sprinkle(22, {half - 1, size.z / 2 - 1}, random)) {
            const float radius = random.uniform(0.2f, 0.7f);
            mesh.patch(benday::circle_points(place - vec2{0, size.z / 2}, radius, 9),
                       floor_height + art::coat, art::darker(decor.floor, 0.1f));
        }
    }
    for (const float side : art::both_sides) {
        const auto wall = mesh.place({.at = {half * side, 0, -size.z / 2}, .yaw = -90 * side});
        mesh.panel({0, size.y / 2, 0}, {size.z, size.y}, decor.walls);
    }
    const auto back = mesh.place({.at = {0, 0, -size.z}});
    mesh.panel({0, size.y / 2, 0}, {size.x, size.y}, decor.walls);
    decor.paint(mesh, random);
}

void dress_room(MeshBuilder& mesh, int room, benday::Random& random) {
    decors.at(room).dress(mesh, random);
    if (room != clubhouse) {
        add_film_gear(mesh);
    }
}

} // namespace oddjobs::wobble_league
