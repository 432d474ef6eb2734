#include "oddjobs/jobs/wobble_league/art/trophy.hpp"
#include "oddjobs/jobs/wobble_league/park/joinery.hpp"
#include "oddjobs/jobs/wobble_league/park/parkland.hpp"
#include "oddjobs/jobs/wobble_league/scenery/studio.hpp"

namespace oddjobs::wobble_league {
namespace {

/// A pavilion, whose door and windows are cut for long necks. Its door is at the origin.
void add_pavilion(MeshBuilder& mesh, benday::Random& /*random*/) {
    constexpr vec2 house = rooms[clubhouse].house;
    constexpr float eaves = 4.3f;
    constexpr Colour roof = palette::roofs[1];
    mesh.box(
        {.at = {0, 0, -house.y / 2}, .size = raised(house, eaves), .colour = palette::walls[3]});
    mesh.box({.at = {0, 0, -house.y / 2},
              .size = raised(house + 0.16f, 0.7f),
              .colour = material::brick});
    mesh.box({.at = {0, eaves, -house.y / 2},
              .size = raised(house + 1.2f, 2),
              .colour = roof,
              .top_scale = {0.68f, 0.08f}});
    mesh.box({.at = {0, 0, -0.9f}, .size = {3.8f, eaves + 0.6f, 2}, .colour = palette::walls[0]});
    mesh.prism({.at = {0, eaves + 0.6f, -1.3f},
                .outline = {{-2.4f, 0}, {2.4f, 0}, {0, 1.7f}},
                .depth = 3.2f,
                .colour = palette::red});
    art::add_disc(mesh, {0, eaves + 1.25f, 0.3f + art::coat}, vec2{0.55f}, palette::white, 12);
    art::add_stroke(mesh, {0, eaves + 1.25f}, {0.3f, eaves + 1.5f}, 0.08f, 0.34f, palette::ink);
    art::add_stroke(mesh, {0, eaves + 1.25f}, {-0.15f, eaves + 1.5f}, 0.1f, 0.34f, palette::ink);
    add_archway(mesh, {0, 0, 0.1f}, {2.2f, 4.4f}, material::oak);
    for (const float side : art::both_sides) {
        for (const float x : {2.9f, 4.4f}) {
            add_archway(mesh, {x * side, 1.3f, 0}, {0.9f, 2.2f}, palette::glass);
        }
        mesh.box({.at = {3.65f * side, 0.85f, 0.15f},
                  .size = {2.7f, 0.4f, 0.4f},
                  .colour = material::hedge});
        for (const float x : art::spread(5, 2.5f)) {
            art::add_flower(mesh, {3.65f * side + x, 1.3f, 0.2f}, 0.22f, material::pink);
        }
        add_bunting(mesh, {4 * side - 2, eaves, 0.7f}, {4 * side + 2, eaves, 0.7f});
    }
    const auto on_ridge = mesh.place({.at = {3, eaves + 1.8f, -house.y / 2}, .scale = vec3{1.7f}});
    add_trophy(mesh, 1, Trophy::gold);
}

/// A shed with a barrel roof, and on it a prop from the film that is being shot inside.
void add_film_stage(MeshBuilder& mesh, int set, benday::Random& random) {
    constexpr float eaves = 4.4f;
    const vec2 house = rooms.at(set).house;
    const Colour paint = set == desert_set ? rgb(0xff9f6e) : rgb(0x7a6bd0);
    mesh.box({.at = {0, 0, -house.y / 2}, .size = raised(house, eaves), .colour = palette::paper});
    mesh.box({.at = {0, 0, -house.y / 2}, .size = raised(house + 0.1f, 1), .colour = paint});
    mesh.prism(
        {.at = {0, eaves, -house.y / 2},
         .outline =
             {{-4.9f, 0}, {4.9f, 0}, {3.8f, 1.1f}, {1.5f, 1.8f}, {-1.5f, 1.8f}, {-3.8f, 1.1f}},
         .depth = house.y + 0.5f,
         .colour = paint});
    art::add_inked_panel(mesh, {0, 2, 0.08f}, {2.8f, 4}, material::gloom);
    art::add_disc(mesh, {0, eaves + 0.85f, 0.25f + art::coat}, vec2{0.7f}, palette::paper, 12);
    add_flat_star(mesh, {0, eaves + 0.85f, 0.25f + 2 * art::coat}, 0.62f, palette::red);
    for (const float side : art::both_sides) {
        art::add_inked_panel(mesh, {3 * side, 2.6f, 2 * art::coat}, {1.6f, 2.2f}, paint);
        art::add_disc(mesh, {3 * side, 2.9f, 4 * art::coat}, vec2{0.5f}, palette::yellow, 10);
    }
    const auto on_roof =
        mesh.place({.at = {2.7f, eaves + 1.1f, -1.2f}, .roll = -12, .scale = vec3{0.7f}});
    (set == desert_set ? studio::add_cactus : studio::add_rocket)(mesh, random);
}

void add_footbridge(MeshBuilder& mesh) {
    constexpr int planks = 10;
    constexpr vec2 half = bridge::half_size;
    constexpr float plank = 2 * half.x / planks;
    constexpr vec3 rail{0, 0.55f, 0};
    const auto placed = mesh.place({.at = raised(bridge::middle)});
    bool is_pale = false;
    for (const float x : art::spread(planks, 2 * half.x)) {
        const vec2 west{x - plank / 2, bridge::deck_height(x - plank / 2)};
        const vec2 east{x + plank / 2, bridge::deck_height(x + plank / 2)};
        is_pale = !is_pale;
        mesh.prism({.outline = {{west.x, -1.5f}, {east.x, -1.5f}, east, west},
                    .depth = 2 * half.y,
                    .colour = is_pale ? material::stone : material::masonry});
        for (const float side : art::both_sides) {
            const vec3 foot{west, side * half.y};
            mesh.rod({.from = foot, .to = foot + rail, .colour = palette::red, .sides = 4});
            mesh.rod({.from = foot + rail,
                      .to = vec3{east, foot.z} + rail,
                      .colour = palette::red,
                      .sides = 4});
        }
    }
    art::add_disc(mesh, {0, park_water.level, half.y + art::coat}, {1.9f, 1.2f}, material::gloom,
                  16);
}

} // namespace

void build_houses(Plot& plot) {
    plot.put_structure(add_pavilion, rooms[clubhouse].door);
    for (const int set : {desert_set, moon_set}) {
        plot.put_structure(
            [set](MeshBuilder& mesh, benday::Random& random) { add_film_stage(mesh, set, random); },
            rooms.at(set).door);
    }
    add_footbridge(plot.structures_at(bridge::middle));
}

} // namespace oddjobs::wobble_league
