#include "oddjobs/jobs/bin_day/art/drawbridge.hpp"

#include "oddjobs/jobs/bin_day/art/oddments.hpp"

namespace oddjobs::art {
namespace {

constexpr float moat_length = 15;
constexpr float moat_surface = 0.05f;
constexpr float leaf_width = 5.6f;
constexpr float leaf_length = 3.2f;
constexpr float leaf_top = 0.18f;

void add_crocodile(MeshBuilder& mesh, const Placement& placement) {
    constexpr Colour hide = rgb(0x3f9d48);
    const auto placed = mesh.place(placement);
    mesh.box({.at = {0, 0, 0.45f},
              .size = {0.55f, 0.2f, 1.2f},
              .colour = hide,
              .top_scale = {0.75f, 0.95f}});
    for (const float side : both_sides) {
        add_eyeball(mesh, {.at = {0.17f * side, 0.3f, 0}, .pitch = -25, .scale = vec3{0.17f}});
        for (const float z : spread(3, 0.75f)) {
            mesh.lathe({.at = {0.29f * side, 0, 0.62f + z},
                        .profile = {{0.07f, 0}, {0, 0.22f}},
                        .colour = palette::white,
                        .finish = Finish::plain,
                        .sides = 4});
        }
    }
    for (const float z : {-0.45f, -0.8f}) {
        mesh.lathe({.at = {0, 0, z},
                    .profile = {{0.2f, 0}, {0, 0.26f}},
                    .colour = hide,
                    .sides = 4,
                    .smooth = false});
    }
}

MeshRef make_moat() {
    constexpr int stones = 15;
    MeshBuilder mesh;
    add_stripe(mesh, {-moat_length / 2, 0}, {moat_length / 2, 0}, 2.2f, moat_surface,
               rgb(0x2f8fe0));
    add_stripe(mesh, {-moat_length / 2, 0.15f}, {moat_length / 2, 0.15f}, 1.2f, moat_surface + coat,
               palette::water);
    Random random("art", "moat");
    for (const float x : spread(stones, moat_length)) {
        const float z = random.uniform(-0.5f, 0.6f);
        add_stripe(mesh, {x - 0.25f, z}, {x + 0.25f, z}, 0.07f, moat_surface + 2 * coat,
                   material::glint);
        for (const float side : both_sides) {
            mesh.box({.at = {x, 0, 0.97f * side},
                      .size = {0.94f, 0.13f, 0.26f},
                      .colour = darker(material::masonry, random.uniform(0, 0.15f))});
        }
    }
    add_crocodile(mesh, {.at = {-5.7f, moat_surface, 0.1f}, .yaw = -80});
    mesh.patch(benday::circle_points({5.3f, 0.3f}, 0.35f, 7), moat_surface + 3 * coat,
               material::hedge);
    mesh.patch(benday::circle_points({6.3f, -0.2f}, 0.28f, 7), moat_surface + 3 * coat,
               material::hedge);
    return mesh.build();
}

void add_gate_tower(MeshBuilder& mesh) {
    constexpr float wall = 0.6f;
    mesh.box(
        {.size = {1.4f, 0.6f, 1.4f}, .colour = darker(material::masonry), .top_scale = vec2{0.9f}});
    mesh.box({.size = {2 * wall, 3.2f, 2 * wall}, .colour = material::masonry});
    mesh.box({.at = {0, 3.1f, 0}, .size = {1.4f, 0.4f, 1.4f}, .colour = material::stone});
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        mesh.box(
            {.at = {0.5f, 3.5f, 0.5f}, .size = {0.4f, 0.35f, 0.4f}, .colour = material::stone});
        mesh.face({{-0.34f, 3, wall + coat},
                   {-0.34f, 1.8f, wall + coat},
                   {0, 1.45f, wall + coat},
                   {0.34f, 1.8f, wall + coat},
                   {0.34f, 3, wall + coat}},
                  material::dyes[1]);
        add_star_badge(mesh, {0, 2.3f, wall + 2 * coat}, 0.27f, palette::yellow);
        mesh.panel({0.25f, 1, wall + coat}, {0.45f, 0.2f}, darker(material::masonry));
    }
    mesh.rod({.from = {0, 3.5f, 0},
              .to = {0, 5, 0},
              .radius = 0.05f,
              .colour = material::oak,
              .sides = 4});
    mesh.prism({.outline = {{0, 4.35f}, {0.7f, 4.65f}, {0, 4.95f}},
                .depth = 0.06f,
                .colour = material::dyes[0]});
}

MeshRef make_gate_towers() {
    MeshBuilder mesh;
    for (const float side : both_sides) {
        const auto beside = mesh.place({.at = {3.6f * side, 0, 0}});
        add_gate_tower(mesh);
    }
    return mesh.build();
}

MeshRef make_bridge_leaf() {
    constexpr int planks = 7;
    MeshBuilder mesh;
    const auto middle = mesh.place({.at = {0, 0, -leaf_length / 2}});
    bool is_dark = false;
    for (const float x : spread(planks, leaf_width)) {
        mesh.box({.at = {x, 0, 0},
                  .size = {leaf_width / planks - 0.04f, leaf_top, leaf_length},
                  .colour = darker(material::wood, is_dark ? 0.12f : 0)});
        is_dark = !is_dark;
    }
    for (const float z : spread(2, 4.2f)) {
        mesh.box({.at = {0, -0.03f, z},
                  .size = {leaf_width, leaf_top + 0.06f, 0.3f},
                  .colour = material::charcoal,
                  .finish = Finish::plain});
        for (const float x : spread(planks, leaf_width)) {
            mesh.ball({.at = {x, leaf_top / 2, z},
                       .radii = {0.1f, 0.18f, 0.1f},
                       .colour = palette::yellow,
                       .finish = Finish::plain,
                       .sides = 6});
        }
    }
    return mesh.build();
}

MeshRef make_winch_frame() {
    MeshBuilder mesh;
    mesh.box({.size = {1.4f, 0.14f, 1.2f}, .colour = material::oak});
    for (const float side : both_sides) {
        add_profile(mesh,
                    {.x = 0.42f * side,
                     .width = 0.14f,
                     .outline = {{-0.5f, 0.1f}, {0.5f, 0.1f}, {0.14f, 1.15f}, {-0.14f, 1.15f}},
                     .colour = material::bark});
    }
    return mesh.build();
}

MeshRef make_winch_crank() {
    MeshBuilder mesh;
    const auto on_axle = mesh.place({.roll = 90});
    mesh.rod(
        {.from = {0, -0.7f, 0}, .to = {0, 0.7f, 0}, .radius = 0.09f, .colour = material::charcoal});
    for (const float y : spread(4, 0.68f)) {
        mesh.lathe({.profile = {{0.26f, y - 0.08f}, {0.32f, y}, {0.26f, y + 0.08f}},
                    .colour = material::sand,
                    .sides = 8});
    }
    for (const float side : both_sides) {
        const vec3 hub{0, 0.62f * side, 0};
        mesh.lathe({.at = hub,
                    .profile = {{0.45f, -0.05f}, {0.45f, 0.05f}},
                    .colour = palette::yellow,
                    .sides = 12});
        for (const vec2 tip : benday::circle_points({}, 0.72f, 6)) {
            const vec3 end = hub + benday::raised(tip);
            mesh.rod(
                {.from = hub, .to = end, .radius = 0.075f, .colour = material::wood, .sides = 4});
            mesh.ball(
                {.at = end, .radii = vec3{0.12f}, .colour = material::bright_red, .sides = 6});
        }
    }
    return mesh.build();
}

} // namespace

Drawbridge make_drawbridge() {
    return {.moat = make_moat(),
            .towers = make_gate_towers(),
            .leaf = make_bridge_leaf(),
            .winch = make_winch_frame(),
            .crank = make_winch_crank()};
}

} // namespace oddjobs::art
