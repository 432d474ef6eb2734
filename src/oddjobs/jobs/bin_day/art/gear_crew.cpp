#include "oddjobs/art/people.hpp"
#include "oddjobs/jobs/bin_day/art/gear.hpp"

namespace oddjobs::art {
namespace {

constexpr float sole = -hip_height;

MeshRef make_skate() {
    MeshBuilder mesh;
    mesh.box({.at = {0, sole + 0.08f, 0.1f},
              .size = {0.34f, 0.28f, 0.66f},
              .colour = palette::white,
              .top_scale = {0.9f, 0.6f},
              .top_shift = {0, -0.1f}});
    for (const float z : {-0.16f, 0.36f}) {
        mesh.rod({.from = {0.15f, sole + 0.19f, z},
                  .to = {0.33f, sole + 0.19f, z},
                  .radius = 0.21f,
                  .colour = material::bright_red,
                  .sides = 8});
        mesh.ball({.at = {0.33f, sole + 0.19f, z},
                   .radii = vec3{0.08f},
                   .colour = palette::yellow,
                   .finish = Finish::plain,
                   .sides = 5});
    }
    return mesh.build();
}

MeshRef make_skate_wing() {
    MeshBuilder mesh;
    {
        const auto ankle = mesh.place({.at = {0.2f, sole + 0.42f, 0}, .yaw = 35, .pitch = -50});
        mesh.prism({.outline = {{0, -0.1f}, {0.42f, -0.08f}, {0.68f, 0.36f}, {0, 0.16f}},
                    .depth = 0.07f,
                    .colour = material::glint});
    }
    return mesh.build();
}

MeshRef make_skate_rocket() {
    MeshBuilder mesh;
    {
        const auto heel = mesh.place({.at = {0.05f, sole + 0.28f, -0.15f}, .pitch = -80});
        mesh.lathe({.profile = {{0.12f, 0}, {0.19f, 0.4f}}, .colour = material::steel, .sides = 6});
        mesh.lathe({.profile = {{0.12f, 0.4f}, {0.18f, 0.55f}, {0, 0.95f}},
                    .colour = palette::orange,
                    .sides = 6});
    }
    return mesh.build();
}

MeshRef make_glove() {
    MeshBuilder mesh;
    mesh.ball({.at = {0, 0, 0.08f},
               .radii = {0.29f, 0.29f, 0.34f},
               .colour = palette::green,
               .sides = 8});
    mesh.ball({.at = {0, 0.24f, 0.1f}, .radii = vec3{0.14f}, .colour = palette::mint, .sides = 5});
    return mesh.build();
}

MeshRef make_spring() {
    MeshBuilder mesh;
    for (const float z : {0.2f, 0.4f, 0.6f}) {
        mesh.rod({.from = {0, 0, z},
                  .to = {0, 0, z + 0.09f},
                  .radius = 0.21f,
                  .colour = material::steel});
    }
    return mesh.build();
}

MeshRef make_hose_pack() {
    MeshBuilder mesh;
    for (const float side : both_sides) {
        const auto tank = mesh.place({.at = {0.25f * side, 0, -0.6f}});
        mesh.lathe({.profile = {{0.27f, 0.05f}, {0.27f, 0.85f}, {0.1f, 1.05f}},
                    .colour = palette::water,
                    .sides = 8});
        mesh.lathe({.profile = {{0.285f, 0.4f}, {0.285f, 0.58f}},
                    .colour = palette::white,
                    .finish = Finish::plain,
                    .sides = 8});
    }
    constexpr std::array hose{vec3{0.25f, 1, -0.6f}, vec3{0.5f, 1.4f, -0.65f},
                              vec3{0.76f, 1.35f, -0.35f}, vec3{0.76f, 1.1f, -0.05f}};
    for (std::size_t next = 1; next < hose.size(); ++next) {
        mesh.rod({.from = hose.at(next - 1),
                  .to = hose.at(next),
                  .radius = 0.08f,
                  .colour = palette::yellow,
                  .sides = 4});
    }
    mesh.ball(
        {.at = hose.back(), .radii = vec3{0.15f}, .colour = material::bright_red, .sides = 6});
    return mesh.build();
}

MeshRef make_mallet() {
    constexpr float head = 1.6f;
    MeshBuilder mesh;
    mesh.rod({.from = {0, -0.3f, 0},
              .to = {0, head, 0},
              .radius = 0.08f,
              .colour = material::bark,
              .sides = 4});
    mesh.rod({.from = {0, head, -0.55f},
              .to = {0, head, 0.55f},
              .radius = 0.38f,
              .colour = material::wood,
              .sides = 8});
    for (const float end : both_sides) {
        mesh.rod({.from = {0, head, 0.36f * end},
                  .to = {0, head, 0.52f * end},
                  .radius = 0.42f,
                  .colour = material::bright_red,
                  .sides = 8});
    }
    return mesh.build();
}

MeshRef make_helmet(Colour shell, Colour crest) {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.46f, 0}, {0.35f, 0.08f}, {0.31f, 0.26f}, {0.17f, 0.39f}, {0, 0.42f}},
                .colour = shell});
    mesh.ball({.at = {0, 0.2f, 0},
               .radii = {0.09f, 0.28f, 0.37f},
               .colour = crest,
               .finish = Finish::plain,
               .sides = 8});
    mesh.ball(
        {.at = {0, 0.2f, 0.33f}, .radii = vec3{0.12f}, .colour = material::lamplight, .sides = 6});
    return mesh.build();
}

MeshRef make_belt() {
    MeshBuilder mesh;
    {
        const auto flattened = mesh.place({.scale = {1, 1, 0.86f}});
        mesh.lathe({.profile = {{0.52f, -0.06f}, {0.54f, 0.3f}}, .colour = material::bark});
    }
    {
        const auto buckle = mesh.place({.at = {0, 0.16f, 0.52f}, .pitch = -20});
        mesh.prism({.outline = benday::circle_points({}, 0.31f, 8),
                    .depth = 0.12f,
                    .colour = palette::yellow});
        add_disc(mesh, {0, 0, 0.06f + coat}, vec2{0.14f}, material::bright_red, 5);
    }
    return mesh.build();
}

} // namespace

MeshRef make_stretched_spring() {
    constexpr int coils = 9;
    MeshBuilder mesh;
    mesh.rod({.from = {}, .to = {0, 0, 1}, .radius = 0.07f, .colour = palette::green});
    for (int coil = 0; coil < coils; ++coil) {
        const float z = static_cast<float>(coil) / coils;
        mesh.rod({.from = {0, 0, z},
                  .to = {0, 0, z + 0.03f},
                  .radius = 0.24f,
                  .colour = material::steel});
    }
    return mesh.build();
}

CrewGear make_crew_gear() {
    return {.skates = {make_skate(), make_skate_wing(), make_skate_rocket()},
            .glove = make_glove(),
            .spring = make_spring(),
            .hose_pack = make_hose_pack(),
            .mallet = make_mallet(),
            .helmets = {make_helmet(palette::white, palette::orange),
                        make_helmet(palette::orange, palette::white)},
            .belt = make_belt()};
}

} // namespace oddjobs::art
