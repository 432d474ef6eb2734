#include "oddjobs/jobs/wobble_league/art/kit.hpp"

#include "oddjobs/art/headgear.hpp"
#include "oddjobs/art/materials.hpp"
#include "oddjobs/art/palette.hpp"

namespace oddjobs::wobble_league {
namespace {

using namespace art;

void add_fuse(MeshBuilder& mesh, float height) {
    mesh.rod({.from = {0, height, 0},
              .to = {0.15f, height + 0.55f, 0},
              .radius = 0.08f,
              .colour = palette::paper,
              .sides = 4});
}

} // namespace

MeshRef make_ball(Colour skin, Colour patches) {
    MeshBuilder mesh;
    mesh.ball({.colour = skin, .sides = 16});
    const auto add_patch = [&](const Placement& turn) {
        const auto turned = mesh.place(turn);
        mesh.lathe({.profile = {{0.44f, 0.9f}, {0.235f, 0.99f}, {0, 1.02f}},
                    .colour = patches,
                    .finish = Finish::plain,
                    .sides = 7});
    };
    for (const float pole : {0.0f, 180.0f}) {
        add_patch({.pitch = pole});
        for (const float yaw : spread(5, 360)) {
            add_patch({.yaw = yaw, .pitch = pole + 63});
        }
    }
    return mesh.build();
}

MeshRef make_paint_bomb(Colour colour) {
    MeshBuilder mesh;
    mesh.ball({.colour = material::rubber, .sides = 12});
    mesh.lathe({.profile = {{0.9f, -0.5f}, {1.06f, 0}, {0.9f, 0.5f}},
                .colour = colour,
                .finish = Finish::plain,
                .sides = 12});
    mesh.lathe({.profile = {{0.32f, 0.9f}, {0.32f, 1.2f}}, .colour = material::steel, .sides = 7});
    add_fuse(mesh, 1.2f);
    return mesh.build();
}

MeshRef make_potato() {
    MeshBuilder mesh;
    mesh.ball({.radii = {1.2f, 0.85f, 0.9f}, .colour = material::wood, .sides = 11});
    for (const float side : both_sides) {
        mesh.ball({.at = {0.36f * side, 0.3f, 0.72f},
                   .radii = vec3{0.25f},
                   .colour = palette::white,
                   .sides = 7});
        add_tuft(mesh, {0.36f * side, 0.34f, 0.93f}, 0.09f, palette::ink);
        add_tuft(mesh, {0.8f * side, 0.5f + 0.1f * side, 0.1f}, 0.12f, material::bark);
    }
    add_fuse(mesh, 0.8f);
    return mesh.build();
}

MeshRef make_crown() {
    MeshBuilder mesh;
    mesh.lathe(
        {.profile = {{0.85f, -0.6f}, {0.95f, -0.3f}}, .colour = palette::white, .sides = 10});
    mesh.lathe({.profile = {{0.85f, -0.3f}, {1, 0.2f}}, .colour = palette::yellow, .sides = 10});
    add_tuft(mesh, {0, 0.3f, 0}, 0.7f, palette::red);
    for (const vec2 place : benday::circle_points({}, 0.8f, 6)) {
        add_horn(mesh, {.at = benday::raised(place, 0.15f)}, {0.3f, 0.85f}, palette::yellow);
        add_tuft(mesh, benday::raised(place, 1.05f), 0.14f, palette::mint);
    }
    return mesh.build();
}

void add_band(MeshBuilder& mesh, vec2 radii, float height, std::array<Colour, 2> stripes,
              float share) {
    constexpr int pieces = 24;
    const auto way_at = [&](int piece) {
        const float turns = share * (static_cast<float>(piece) / pieces - 0.5f);
        return vec2{wave(turns), wave(turns + 0.25f)};
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const vec2 from = way_at(piece);
        const vec2 to = way_at(piece + 1);
        if (const Colour colour = stripes.at(piece % 2); colour != Colour{}) {
            mesh.patch({from * radii.y, to * radii.y, to * radii.x, from * radii.x}, height,
                       colour);
        }
    }
}

} // namespace oddjobs::wobble_league
