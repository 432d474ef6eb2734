#include "oddjobs/art/backdrops.hpp"

#include "oddjobs/art/barriers.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::art {

using benday::circle_points;
using benday::rectangle_points;

MeshRef make_pavement_strip() {
    constexpr float length = 14;
    MeshBuilder mesh;
    mesh.patch(rectangle_points({-length / 2, 0}, {length / 2, 9}), -0.2f, palette::road);
    mesh.box({.at = {0, -0.2f, -0.4f}, .size = {length, 0.2f, 3}, .colour = palette::pavement});
    for (const float x : spread(9, length)) {
        add_stripe(mesh, {x, -1.9f}, {x, 1.1f}, 0.04f, coat, darker(palette::pavement));
    }
    mesh.patch(rectangle_points({-length / 2, -4}, {length / 2, -1.9f}), 0, palette::lawn);
    for (const auto& [barrier, z] : {std::pair{Barrier::pickets, -2.1f}, {Barrier::hedge, -3.6f}}) {
        const auto behind = mesh.place({.at = {0, 0, z}});
        add_barrier(mesh, barrier, -length / 2, length / 2);
    }
    return mesh.build();
}

MeshRef make_sunburst() {
    constexpr int rays = 14;
    const std::vector<vec2> rim = benday::circle_points({}, 30, 2 * rays);
    MeshBuilder mesh;
    for (std::size_t ray = 0; ray < rim.size(); ray += 2) {
        mesh.prism({.outline = {{0, 0}, rim[ray], rim[ray + 1]},
                    .depth = 0.01f,
                    .colour = benday::rgb(0xffa62b),
                    .finish = Finish::plain});
    }
    return mesh.build();
}

MeshRef make_turntable() {
    constexpr int sides = 28;
    MeshBuilder mesh;
    mesh.lathe({.profile = {{5.9f, -0.7f}, {5.9f, -0.3f}}, .colour = palette::red, .sides = sides});
    mesh.lathe({.profile = {{5.5f, -0.3f}, {5.5f, 0}}, .colour = palette::paper, .sides = sides});
    for (const vec2 bulb : circle_points({}, 5.7f, sides)) {
        mesh.ball({.at = benday::raised(bulb, -0.25f),
                   .radii = vec3{0.16f},
                   .colour = palette::yellow,
                   .sides = 6});
    }
    return mesh.build();
}

MeshRef make_garage() {
    constexpr float half_width = 9;
    constexpr float back = -5;
    constexpr float course = 0.55f;
    constexpr int courses = 14;
    constexpr int bricks = 14;
    MeshBuilder mesh;
    mesh.patch(rectangle_points({-half_width, back}, {half_width, 12}), 0, material::stone);
    mesh.panel({0, 4, back}, {2 * half_width, 8}, darker(palette::walls[1], 0.35f));
    for (int row = 0; row < courses; ++row) {
        const float shift = row % 2 == 0 ? 0 : half_width / bricks;
        for (const float x : spread(bricks, 2 * half_width)) {
            const vec3 centre{x + shift, (static_cast<float>(row) + 0.5f) * course, back + coat};
            mesh.panel(centre, {2 * half_width / bricks - 0.08f, course - 0.08f},
                       palette::walls[1]);
        }
    }
    std::size_t flag = 0;
    for (const float x : spread(15, 13)) {
        const vec3 at{x, 5.3f + 0.022f * x * x, back + 0.3f};
        mesh.prism({.at = at,
                    .outline = {{-0.4f, 0}, {0.4f, 0}, {0, -0.85f}},
                    .depth = 0.04f,
                    .colour = palette::seats.at(flag++ % palette::seats.size())});
    }
    return mesh.build();
}

MeshRef make_podium_step(Colour colour, float height) {
    constexpr float lip = 0.12f;
    MeshBuilder mesh;
    mesh.box({.size = {1.9f, height - lip, 1.7f}, .colour = colour});
    mesh.box({.at = {0, height - lip, 0}, .size = {2.05f, lip, 1.85f}, .colour = palette::paper});
    return mesh.build();
}

MeshRef make_takings(int money) {
    constexpr float dollars_to_first_coin = 2;
    constexpr int most_coins = 90;
    constexpr float thickness = 0.11f;
    const float root = std::sqrt(static_cast<float>(money) / dollars_to_first_coin);
    int coins = std::clamp(static_cast<int>(root), 1, most_coins);

    MeshBuilder mesh;
    Random random("art", "takings");
    for (int stack = 0; coins > 0; ++stack) {
        // Stacks spread out from the middle, to the left and the right in turn.
        const int step = (stack + 1) / 2;
        const float x = 0.42f * static_cast<float>(stack % 2 == 0 ? step : -step);
        const float z = random.uniform(-0.35f, 0.35f);
        const int height = std::min(random.between(2, 6), coins);
        for (int coin = 0; coin < height; ++coin) {
            const float askew = random.uniform(-0.04f, 0.04f);
            mesh.lathe({.at = {x + askew, thickness * static_cast<float>(coin), z},
                        .profile = {{0.26f, 0}, {0.26f, thickness - 0.02f}},
                        .colour = palette::yellow});
        }
        coins -= height;
    }
    return mesh.build();
}

} // namespace oddjobs::art
