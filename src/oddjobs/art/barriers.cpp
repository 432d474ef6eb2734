#include "oddjobs/art/barriers.hpp"

#include <algorithm>

namespace oddjobs::art {
namespace {

/// Places about `spacing` apart along a stretch that is centred on 0.
std::vector<float> every(float spacing, float length) {
    return spread(std::max(1, static_cast<int>(length / spacing)), length);
}

void add_picket(MeshBuilder& mesh, float x, Colour colour) {
    const auto flattened = mesh.place({.at = {x, 0, 0}, .scale = {1, 1, 0.4f}});
    mesh.lathe({.profile = {{0.16f, 0}, {0.16f, 0.85f}, {0, 1.08f}},
                .colour = colour,
                .sides = 4,
                .smooth = false});
}

void add_pickets(MeshBuilder& mesh, float length, Colour colour) {
    mesh.box({.at = {0, 0.5f, 0}, .size = {length, 0.14f, 0.06f}, .colour = colour});
    for (const float x : every(0.52f, length)) {
        add_picket(mesh, x, colour);
    }
}

void add_hedge(MeshBuilder& mesh, float length) {
    const std::vector<float> shrubs = every(1.7f, length);
    const float width = length / shrubs.size() + 0.1f;
    for (const float x : shrubs) {
        const float vigour = 0.5f + 0.5f * wave(x * 0.37f + length);
        const float top = 0.95f + 0.2f * vigour;
        const Colour leaves = mix(material::hedge, palette::lawn, 0.3f * vigour);
        add_profile(mesh, {.x = x,
                           .width = width,
                           .outline = {{-0.36f, 0},
                                       {0.36f, 0},
                                       {0.4f, top - 0.25f},
                                       {0.2f, top},
                                       {-0.2f, top},
                                       {-0.4f, top - 0.25f}},
                           .colour = leaves});
        for (const float along : {-0.3f, 0.05f, 0.32f}) {
            const vec2 sprig{x + along * width, 0.1f * wave(x + along * 2)};
            mesh.patch(benday::circle_points(sprig, 0.12f, 3), top + coat, darker(leaves));
        }
    }
}

void add_pier(MeshBuilder& mesh, float x, float height, Colour colour) {
    mesh.box({.at = {x, 0, 0}, .size = {0.5f, height, 0.5f}, .colour = colour});
    mesh.patch(benday::rectangle_points({x - 0.25f, -0.25f}, {x + 0.25f, 0.25f}), height + coat,
               palette::paper);
}

void add_low_wall(MeshBuilder& mesh, float length) {
    constexpr float height = 0.7f;
    mesh.box({.size = {length, height, 0.34f}, .colour = material::brick});
    mesh.box({.at = {0, height, 0}, .size = {length, 0.1f, 0.42f}, .colour = material::stone});
    for (const float x : every(4, length)) {
        add_pier(mesh, x, 1.05f, material::brick);
    }
    for (const float yaw : {0.0f, 180.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        for (const float x : every(0.9f, length)) {
            mesh.panel({x, 0.34f + 0.17f * wave(x * 0.6f), 0.17f + coat}, {0.4f, 0.15f},
                       lighter(material::brick));
        }
    }
}

void add_railings(MeshBuilder& mesh, float length) {
    mesh.box({.size = {length, 0.25f, 0.36f}, .colour = material::stone});
    mesh.box({.at = {0, 0.95f, 0}, .size = {length, 0.06f, 0.06f}, .colour = material::iron});
    for (const float x : every(0.42f, length)) {
        mesh.lathe({.at = {x, 0.25f, 0},
                    .profile = {{0.085f, 0}, {0, 1.15f}},
                    .colour = material::iron,
                    .finish = Finish::plain,
                    .sides = 3});
    }
    for (const float x : every(5, length)) {
        add_pier(mesh, x, 1.3f, material::stone);
    }
}

/// A striped works barrier.
void add_hoarding(MeshBuilder& mesh, float length) {
    constexpr float height = 0.95f;
    const std::vector<float> blocks = every(1.8f, length);
    const float width = length / blocks.size() - 0.12f;
    bool is_pale = false;
    for (const float x : blocks) {
        mesh.box({.at = {x, 0, 0},
                  .size = {width, height, 0.65f},
                  .colour = is_pale ? palette::paper : palette::orange,
                  .top_scale = {1, 0.35f}});
        is_pale = !is_pale;
    }
}

void add_stake(MeshBuilder& mesh, float x, vec2 size, Colour colour) {
    mesh.lathe({.at = {x, 0, 0},
                .profile = {{size.x, 0}, {size.x, size.y - 2 * size.x}, {0, size.y}},
                .colour = colour,
                .sides = 4,
                .smooth = false});
}

/// Withies woven between stakes.
void add_wattle(MeshBuilder& mesh, float length) {
    constexpr float height = 0.85f;
    mesh.box({.size = {length, height, 0.14f}, .colour = material::wicker});
    for (const float x : every(1.5f, length)) {
        add_stake(mesh, x, {0.14f, 1.25f}, material::bark);
    }
    const std::vector<float> bays = every(0.75f, length);
    const float width = length / bays.size();
    for (const float yaw : {0.0f, 180.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        bool is_high = false;
        for (const float x : bays) {
            for (const float y : {0.12f, 0.52f}) {
                mesh.panel({x, is_high ? y + 0.2f : y, 0.07f + coat}, {width, 0.13f},
                           darker(material::wicker, 0.3f));
            }
            is_high = !is_high;
        }
    }
}

void add_dry_stone(MeshBuilder& mesh, float length) {
    const std::vector<float> stones = every(1.05f, length);
    const float width = length / stones.size();
    for (const float x : stones) {
        const float heft = 0.5f + 0.5f * wave(x * 0.61f + length);
        mesh.box({.at = {x, 0, 0},
                  .size = {width, 0.55f + 0.3f * heft, 0.66f},
                  .colour = mix(material::masonry, material::sand, 0.25f + 0.25f * wave(x * 0.37f)),
                  .top_scale = {0.82f, 0.65f}});
    }
}

void add_rails(MeshBuilder& mesh, float length) {
    for (const float y : {0.32f, 0.7f}) {
        mesh.box({.at = {0, y, 0}, .size = {length, 0.15f, 0.09f}, .colour = material::wood});
    }
    for (const float x : every(1.9f, length)) {
        mesh.box({.at = {x, 0, 0}, .size = {0.22f, 1.05f, 0.22f}, .colour = material::bark});
    }
}

void add_palisade(MeshBuilder& mesh, float length) {
    for (const float x : every(0.55f, length)) {
        const float growth = 0.5f + 0.5f * wave(x * 0.73f);
        add_stake(mesh, x, {0.28f, 1.2f + 0.25f * growth},
                  mix(material::wood, material::bark, 0.6f * growth));
    }
}

} // namespace

void add_barrier(MeshBuilder& mesh, Barrier barrier, float start, float end) {
    const float length = end - start;
    const auto middle = mesh.place({.at = {(start + end) / 2, 0, 0}});
    switch (barrier) {
    case Barrier::pickets:
        add_pickets(mesh, length, palette::white);
        break;
    case Barrier::hedge:
        add_hedge(mesh, length);
        break;
    case Barrier::low_wall:
        add_low_wall(mesh, length);
        break;
    case Barrier::railings:
        add_railings(mesh, length);
        break;
    case Barrier::hoarding:
        add_hoarding(mesh, length);
        break;
    case Barrier::wattle:
        add_wattle(mesh, length);
        break;
    case Barrier::dry_stone:
        add_dry_stone(mesh, length);
        break;
    case Barrier::rails:
        add_rails(mesh, length);
        break;
    case Barrier::palisade:
        add_palisade(mesh, length);
        break;
    }
}

void add_gate(MeshBuilder& mesh, float x, float width, Colour colour) {
    constexpr float post = 0.26f;
    const float leaf = width - 2 * post;
    const auto middle = mesh.place({.at = {x, 0, 0}});
    mesh.prism({.outline = {{-leaf / 2, 0.1f},
                            {leaf / 2, 0.1f},
                            {leaf / 2, 0.85f},
                            {0, 1.05f},
                            {-leaf / 2, 0.85f}},
                .depth = 0.1f,
                .colour = colour});
    for (const float side : both_sides) {
        mesh.box({.at = {(leaf + post) / 2 * side, 0, 0},
                  .size = {post, 1.25f, post},
                  .colour = palette::white});
    }
    for (const float slat : every(0.55f, leaf)) {
        mesh.box({.at = {slat, 0.1f, 0},
                  .size = {0.04f, 0.85f, 0.12f},
                  .colour = darker(colour, 0.4f),
                  .finish = Finish::plain});
    }
}

} // namespace oddjobs::art
