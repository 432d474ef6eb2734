#include "oddjobs/jobs/wobble_league/park/interiors.hpp"
#include "oddjobs/jobs/wobble_league/park/joinery.hpp"
#include "oddjobs/jobs/wobble_league/scenery/studio.hpp"

namespace oddjobs::wobble_league {
namespace {

constexpr float upstage = 0.9f - shell_size.z;
constexpr float wings = shell_size.x / 2 - 0.9f;

/// A shop front with nothing behind it.
void add_false_front(MeshBuilder& mesh, vec2 size, Colour paint) {
    constexpr float front = 0.15f + 2 * art::coat;
    mesh.box({.size = {size.x, size.y, 0.3f}, .colour = paint});
    mesh.box({.at = {0, size.y, 0}, .size = {size.x / 2, 0.6f, 0.3f}, .colour = paint});
    art::add_inked_panel(mesh, {0, size.y - 0.55f, front}, {size.x - 1, 0.7f}, palette::paper);
    add_flat_star(mesh, {0, size.y - 0.55f, front + 2 * art::coat}, 0.34f, palette::red);
    art::add_inked_panel(mesh, {0, 1.2f, front}, {1.3f, 2.4f}, material::gloom);
    mesh.panel({0, 1.2f, front + 2 * art::coat}, {1.3f, 0.9f}, material::wood);
    mesh.box({.at = {0, 2.7f, 0.45f}, .size = {size.x, 0.14f, 0.8f}, .colour = material::oak});
    for (const float side : art::both_sides) {
        art::add_inked_panel(mesh, {size.x / 3 * side, 1.6f, front}, {0.7f, 1}, palette::glass);
        mesh.box({.at = {(size.x / 2 - 0.1f) * side, 0, 0.7f},
                  .size = {0.16f, 2.7f, 0.16f},
                  .colour = material::oak});
    }
}

void add_hanging_wire(MeshBuilder& mesh, vec3 from) {
    mesh.rod({.from = from,
              .to = {from.x, shell_size.y, from.z},
              .radius = 0.03f,
              .colour = palette::paper,
              .finish = Finish::plain,
              .sides = 3});
}

void add_flying_saucer(MeshBuilder& mesh, vec3 at) {
    add_hanging_wire(mesh, at);
    const auto tipped = mesh.place({.at = at, .roll = 12});
    mesh.lathe({.profile = {{0.6f, -0.35f}, {1.7f, 0}, {0.7f, 0.35f}},
                .colour = material::steel,
                .sides = 12});
    mesh.ball({.at = {0, 0.45f, 0}, .radii = vec3{0.65f}, .colour = palette::mint});
    add_googly_eye(mesh, {0, 0.65f, 0.5f}, 0.26f);
}

} // namespace

void paint_desert(MeshBuilder& mesh, benday::Random& /*random*/) {
    mesh.panel({0, 1.8f, art::coat}, {shell_size.x, 3.6f}, rgb(0xffc27a));
    art::add_disc(mesh, {6, 4, 2 * art::coat}, vec2{1.9f}, material::lamplight, 18);
    for (const vec3 mesa : {vec3{-8, 2.8f, 5}, vec3{4, 1.7f, 2.4f}, vec3{8.6f, 2.3f, 3.3f}}) {
        mesh.face({{mesa.x - mesa.y, 0, 3 * art::coat},
                   {mesa.x + mesa.y, 0, 3 * art::coat},
                   {mesa.x + mesa.y / 2, mesa.z, 3 * art::coat},
                   {mesa.x - mesa.y / 2, mesa.z, 3 * art::coat}},
                  material::brick);
    }
}

void dress_desert(MeshBuilder& mesh, benday::Random& random) {
    struct Shop {
        float x = 0;
        vec2 size{};
        Colour paint;
    };

    for (const Shop& shop :
         {Shop{-8.2f, {3.8f, 3.9f}, palette::walls[2]}, Shop{-3.6f, {5, 4.8f}, palette::red},
          Shop{1, {3.8f, 4}, palette::walls[0]}}) {
        const auto placed = mesh.place({.at = {shop.x, 0, upstage - 0.2f}});
        add_false_front(mesh, shop.size, shop.paint);
    }
    for (const vec3 cactus :
         {vec3{4.6f, 0.7f, upstage}, vec3{wings, 1, upstage}, vec3{wings, 0.6f, -5}}) {
        const auto placed = mesh.place({.at = raised(on_ground(cactus)), .scale = vec3{cactus.y}});
        studio::add_cactus(mesh, random);
    }
    for (const vec2 place : {vec2{7.2f, upstage}, vec2{-wings, -9}}) {
        const auto placed = mesh.place({.at = raised(place)});
        art::props::crates.add(mesh, random);
    }
}

void paint_moon(MeshBuilder& mesh, benday::Random& random) {
    for (const vec2 star : art::sprinkle(46, {shell_size.x / 2 - 0.5f, 2.6f}, random)) {
        add_flat_star(mesh, {star.x, 4 + star.y, art::coat}, random.uniform(0.1f, 0.28f),
                      material::lamplight);
    }
    art::add_disc(mesh, {0.5f, 4, 2 * art::coat}, vec2{1.8f}, palette::blue, 18);
    art::add_disc(mesh, {0, 4.5f, 3 * art::coat}, {0.8f, 0.6f}, palette::lawn, 5);
    art::add_disc(mesh, {1.2f, 3.4f, 3 * art::coat}, {0.5f, 0.7f}, palette::lawn, 5);
    for (const float x : art::spread(6, shell_size.x)) {
        const float peak = random.uniform(1.3f, 2.6f);
        mesh.face({{x - 1.85f, 0, 4 * art::coat},
                   {x + 1.85f, 0, 4 * art::coat},
                   {x, peak, 4 * art::coat}},
                  palette::smoke);
    }
}

void dress_moon(MeshBuilder& mesh, benday::Random& random) {
    add_flying_saucer(mesh, {-4.5f, 4.3f, upstage + 0.8f});
    for (const vec2 place :
         {vec2{-8, upstage}, vec2{-2.5f, upstage}, vec2{3, upstage}, vec2{wings, -5.5f}}) {
        const auto placed = mesh.place({.at = raised(place), .scale = vec3{0.8f}});
        studio::add_crater(mesh, random);
    }
    // The moon's secret: a wedge of cheese.
    const auto placed = mesh.place({.at = {-wings, 0, -10.5f}, .yaw = 40});
    mesh.prism({.outline = {{-1, 0}, {1, 0}, {1, 0.4f}, {-1, 1.5f}},
                .depth = 1,
                .colour = palette::yellow});
    for (const vec2 hole : {vec2{-0.6f, 0.8f}, vec2{-0.1f, 0.35f}, vec2{0.55f, 0.3f}}) {
        art::add_disc(mesh, {hole, 0.5f + art::coat}, vec2{0.17f}, palette::orange);
    }
}

} // namespace oddjobs::wobble_league
