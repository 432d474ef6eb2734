#include "oddjobs/jobs/wobble_league/park/piece_models.hpp"

#include "oddjobs/art/accessories.hpp"
#include "oddjobs/jobs/wobble_league/park/joinery.hpp"

namespace oddjobs::wobble_league::piece_models {

MeshRef flag(Colour colour) {
    MeshBuilder mesh;
    mesh.rod({.to = {0, 3.8f, 0}, .radius = 0.09f, .colour = palette::white, .sides = 4});
    mesh.prism({.outline = {{0, 2.6f}, {1.5f, 3.2f}, {0, 3.8f}}, .depth = 0.08f, .colour = colour});
    return mesh.build();
}

MeshRef molehill() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{1.15f, -0.3f}, {0.72f, 0.36f}},
                .colour = material::soil,
                .sides = 8,
                .smooth = false});
    mesh.patch(benday::circle_points({}, 0.55f, 8), 0.36f + art::coat, material::throat);
    return mesh.build();
}

MeshRef mole() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.5f, 0}, {0.56f, 1.2f}, {0.4f, 1.65f}, {0, 1.8f}},
                .colour = material::bin_bag});
    mesh.ball({.at = {0, 1.15f, 0.6f}, .radii = vec3{0.2f}, .colour = material::pink, .sides = 7});
    mesh.lathe({.profile = {{0.6f, 1.62f}, {0.42f, 1.7f}, {0.3f, 2}, {0, 2.08f}},
                .colour = palette::yellow});
    mesh.panel({0, 0.85f, 0.57f}, {0.24f, 0.22f}, palette::white);
    for (const float side : art::both_sides) {
        add_googly_eye(mesh, {0.2f * side, 1.42f, 0.4f}, 0.17f);
        mesh.ball({.at = {0.5f * side, 0.6f, 0.35f},
                   .radii = vec3{0.2f},
                   .colour = material::pink,
                   .sides = 6});
    }
    return mesh.build();
}

MeshRef chick() {
    MeshBuilder mesh;
    mesh.ball({.at = {0, 0.5f, 0},
               .radii = {0.45f, 0.42f, 0.52f},
               .colour = palette::yellow,
               .sides = 8});
    mesh.rod({.from = {0, 0.6f, 0.2f},
              .to = {0, 1.4f, 0.25f},
              .radius = 0.12f,
              .colour = palette::yellow});
    mesh.ball({.at = {0, 1.5f, 0.25f}, .radii = vec3{0.3f}, .colour = palette::yellow, .sides = 8});
    mesh.ball({.at = {0, 1.45f, 0.58f},
               .radii = {0.13f, 0.08f, 0.18f},
               .colour = palette::orange,
               .sides = 5});
    mesh.ball({.at = {0, 1.92f, 0.2f},
               .radii = {0.07f, 0.18f, 0.12f},
               .colour = palette::blue,
               .sides = 5});
    for (const float side : art::both_sides) {
        add_googly_eye(mesh, {0.15f * side, 1.6f, 0.44f}, 0.11f);
    }
    return mesh.build();
}

MeshRef bandit() {
    constexpr float front = 0.08f + art::coat;
    MeshBuilder mesh;
    const auto add_card = [&](std::vector<vec2> outline, Colour colour) {
        mesh.prism({.outline = std::move(outline), .depth = 0.16f, .colour = colour});
    };
    add_card({{-0.12f, 0}, {0.12f, 0}, {0.12f, 0.7f}, {-0.12f, 0.7f}}, material::wood);
    add_card({{-1.1f, 0.7f}, {1.1f, 0.7f}, {0.3f, 1.9f}, {-0.3f, 1.9f}}, palette::roofs[3]);
    add_card({{-0.2f, 1.9f}, {0.2f, 1.9f}, {0.2f, 3}, {-0.2f, 3}}, material::cardboard);
    add_card(benday::circle_points({0, 3.4f}, 0.55f, 10), material::cardboard);
    mesh.box({.at = {0, 3.8f, 0}, .size = {1.9f, 0.16f, 0.2f}, .colour = material::rubber});
    mesh.box({.at = {0, 3.96f, 0}, .size = {0.9f, 0.6f, 0.2f}, .colour = material::rubber});
    mesh.face({{-0.55f, 3.3f, front}, {0, 2.55f, front}, {0.55f, 3.3f, front}}, palette::red);
    mesh.panel({0, 3.54f, front}, {1, 0.26f}, palette::ink);
    for (const float side : art::both_sides) {
        art::add_disc(mesh, {0.2f * side, 3.54f, front + art::coat}, {0.12f, 0.08f},
                      palette::white);
    }
    mesh.rod({.from = {-0.7f, 1.4f, 0.2f},
              .to = {-1.6f, 1.7f, 0.2f},
              .radius = 0.13f,
              .colour = palette::yellow});
    return mesh.build();
}

MeshRef meteor() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.5f, -1}, {1.1f, -0.4f}, {1.05f, 0.5f}, {0.4f, 1}},
                .colour = material::brick,
                .sides = 6,
                .smooth = false});
    mesh.lathe({.profile = {{0.9f, 0.7f}, {0.7f, 1.5f}, {0, 2.8f}},
                .colour = palette::orange,
                .sides = 5});
    mesh.rod({.to = {0, 12, 0},
              .radius = 0.04f,
              .colour = palette::paper,
              .finish = Finish::plain,
              .sides = 3});
    return mesh.build();
}

MeshRef bell() {
    MeshBuilder mesh;
    mesh.rod({.from = {0, -0.3f, -1.1f},
              .to = {0, 3.2f, -1.1f},
              .radius = 0.1f,
              .colour = material::oak,
              .sides = 4});
    mesh.lathe({.at = {0, 2.2f, -0.7f},
                .profile = {{0.62f, 0}, {0.42f, 0.25f}, {0.34f, 0.75f}, {0, 1}},
                .colour = palette::yellow});
    return mesh.build();
}

MeshRef chefs_hat() {
    MeshBuilder mesh;
    mesh.rod({.to = {0, 1.5f, 0},
              .radius = 0.04f,
              .colour = palette::ink,
              .finish = Finish::plain,
              .sides = 3});
    const auto large = mesh.place({.at = {0, -0.6f, 0}, .scale = vec3{1.7f}});
    art::add_hat(mesh, "chef", palette::red);
    return mesh.build();
}

MeshRef stump(float radius) {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{1.1f * radius, -6}, {radius, 0}},
                .colour = material::bark,
                .sides = 10,
                .smooth = false});
    bool is_dark = false;
    float height = 0;
    for (const float share : {0.88f, 0.62f, 0.54f, 0.28f, 0.2f}) {
        height += art::coat;
        mesh.patch(benday::circle_points({}, share * radius, 10), height,
                   is_dark ? material::wood : material::sand);
        is_dark = !is_dark;
    }
    return mesh.build();
}

MeshRef lily_pad(float radius) {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.9f * radius, -0.25f}, {1.08f * radius, 0}},
                .colour = palette::green,
                .sides = 12,
                .smooth = false});
    for (const vec2 vein : benday::circle_points({}, 0.9f * radius, 6)) {
        art::add_stripe(mesh, {}, vein, 0.07f, art::coat, palette::lawn);
    }
    art::add_flower(mesh, {0.7f * radius, 0.12f, -0.5f * radius}, 0.36f, material::pink);
    return mesh.build();
}

MeshRef tower(float height, std::size_t number) {
    constexpr float width = 1.6f;
    constexpr float storey = 0.75f;
    MeshBuilder mesh;
    mesh.box({.size = {width, height, width}, .colour = material::cardboard});
    mesh.panel({0, height / 2, width / 2 + art::coat}, {width - 0.16f, height - 0.16f},
               palette::walls.at(number % palette::walls.size()));
    mesh.box({.at = {0, height, 0},
              .size = {width, 0.9f, width},
              .colour = palette::roofs.at(number % palette::roofs.size()),
              .top_scale = vec2{number % 2 == 0 ? 0.05f : 0.5f}});
    for (const float y : art::spread(static_cast<int>(height / storey), height - 0.4f)) {
        for (const float side : art::both_sides) {
            mesh.panel({0.36f * side, height / 2 + y, width / 2 + 2 * art::coat}, vec2{0.38f},
                       material::iron);
        }
    }
    return mesh.build();
}

MeshRef ring(Colour colour) {
    MeshBuilder mesh;
    const auto shrunk = mesh.place({.scale = {0.5f, 1, 0.5f}});
    add_floor_ring(mesh, {}, 2, colour);
    return mesh.build();
}

MeshRef pointer() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0, 0}, {0.55f, 0.8f}, {0.22f, 0.8f}, {0.22f, 1.4f}},
                .colour = palette::mint,
                .sides = 6,
                .smooth = false});
    return mesh.build();
}

MeshRef request_mark() {
    MeshBuilder mesh;
    mesh.ball({.radii = vec3{0.22f}, .colour = palette::yellow, .sides = 7});
    mesh.lathe({.profile = {{0.12f, 0.42f}, {0.3f, 1.3f}, {0, 1.5f}},
                .colour = palette::yellow,
                .sides = 7});
    return mesh.build();
}

} // namespace oddjobs::wobble_league::piece_models
