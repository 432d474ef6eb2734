#include "oddjobs/jobs/bin_day/art/timber_frame.hpp"

#include "oddjobs/art/roofs.hpp"

#include <cmath>

namespace oddjobs::art {
namespace {

using benday::raised;

constexpr float beam = 0.22f;

void add_timber(MeshBuilder& mesh, vec2 from, vec2 to) {
    add_stroke(mesh, from, to, beam, coat, material::oak);
}

void add_shuttered_window(MeshBuilder& mesh, vec2 centre, Colour paint) {
    constexpr vec2 size{0.62f, 0.8f};
    const auto opening = mesh.place({.at = {centre, 3 * coat}});
    add_inked_panel(mesh, {}, {size.x * 2, size.y}, paint);
    {
        const auto lit = mesh.glow_at_night(material::lit_window);
        add_inked_panel(mesh, {0, 0, 2 * coat}, size, material::lamplight);
    }
    add_stroke(mesh, -size / 2.0f, size / 2.0f, 0.05f, 3 * coat, material::oak);
    add_stroke(mesh, size * vec2{-0.5f, 0.5f}, size * vec2{0.5f, -0.5f}, 0.05f, 3 * coat,
               material::oak);
}

/// A wall at z = 0, in an odd number of bays so that a door can take the middle one.
void add_framing(MeshBuilder& mesh, vec2 size, bool has_door, Colour paint) {
    const int bays = size.x > 7.5f ? 5 : 3;
    const float half = size.x / 2;
    const float half_bay = (size.x - beam) / bays / 2;
    for (const float y : {beam / 2, 0.75f, size.y - beam / 2}) {
        add_timber(mesh, {-half, y}, {half, y});
    }
    add_timber(mesh, {beam / 2 - half, 0}, {beam / 2 - half, size.y});
    bool has_window = has_door == (bays == 3);
    for (const float x : spread(bays, size.x - beam)) {
        add_timber(mesh, {x + half_bay, 0}, {x + half_bay, size.y});
        if (has_door && std::abs(x) < half_bay) {
            add_archway(mesh, {0, 0, 2 * coat}, {1.15f, 1.95f}, paint, material::oak);
        } else if (has_window) {
            add_shuttered_window(mesh, {x, 1.35f}, paint);
        } else {
            add_timber(mesh, {x - half_bay, 0.75f}, {x + half_bay, size.y - beam});
            add_timber(mesh, {x + half_bay, 0.75f}, {x - half_bay, size.y - beam});
        }
        has_window = !has_window;
    }
}

/// One layer of a thatch, which narrows from `foot` to `top`.
struct Course {
    vec2 foot{};
    vec2 top{};
    float rise = 1;
};

void add_straws(MeshBuilder& mesh, const Course& course, Colour colour) {
    int along = 0;
    for (const float yaw : quarter_turns) {
        const int out = 1 - along;
        const auto turned = mesh.place({.yaw = yaw});
        const float width = (course.foot[along] + course.top[along]) / 2;
        for (const float x : spread(static_cast<int>(width / 0.55f), width)) {
            const float luck = wave(x * 1.37f + course.foot.x + yaw / 77);
            const float share = 0.5f + 0.2f * luck;
            const vec3 root{x, coat, course.foot[out] / 2 + coat};
            const vec3 tip =
                root + vec3{0, course.rise, (course.top[out] - course.foot[out]) / 2} * share;
            mesh.face({root - vec3{0.07f, 0, 0}, root + vec3{0.07f, 0, 0}, tip},
                      luck > 0.5f ? lighter(colour, 0.45f) : darker(colour, 0.26f));
        }
        along = out;
    }
}

std::vector<vec3> arch_points(vec2 size, float z) {
    const float half = size.x / 2;
    const float spring = size.y - half;
    return {{-half, 0, z},     {half, 0, z},
            {half, spring, z}, {0.65f * half, spring + 0.7f * half, z},
            {0, size.y, z},    {-0.65f * half, spring + 0.7f * half, z},
            {-half, spring, z}};
}

void add_thatch_courses(MeshBuilder& mesh, const Storey& storey, float rise, Colour colour) {
    constexpr int courses = 3;
    constexpr float lip = 0.16f;
    const vec2 eaves = storey.size + 0.8f;
    const vec2 ridge{eaves.x - 0.5f * eaves.y, 0.7f};
    const auto on_walls = mesh.place({.at = {0, storey.floor + storey.height, 0}});
    for (int index = 0; index < courses; ++index) {
        const float low = static_cast<float>(index) / courses;
        const Course course{.foot = glm::mix(eaves, ridge, low),
                            .top = glm::mix(eaves, ridge, low + 1.0f / courses) - 0.3f,
                            .rise = rise / courses - lip};
        const Colour shade = lighter(colour, 0.07f * index);
        const auto layer = mesh.place({.at = {0, rise * low + lip, 0}});
        mesh.box({.at = {0, -lip, 0},
                  .size = raised(course.foot, lip),
                  .colour = darker(shade, 0.15f),
                  .finish = Finish::plain});
        mesh.box({.size = raised(course.foot, course.rise),
                  .colour = shade,
                  .top_scale = course.top / course.foot});
        add_straws(mesh, course, shade);
    }
    const Colour capping = mix(colour, material::bark, 0.45f);
    mesh.box({.at = {0, rise - 0.25f, 0},
              .size = raised(ridge + 0.25f, 0.5f),
              .colour = capping,
              .top_scale = {0.92f, 0.4f}});
    for (const float x : spread(static_cast<int>(ridge.x / 0.7f), ridge.x - 0.2f)) {
        add_stripe(mesh, {x - 0.12f, -0.17f}, {x + 0.12f, 0.17f}, 0.08f, rise + 0.25f + coat,
                   material::sand);
    }
}

void add_cone_courses(MeshBuilder& mesh, vec3 foot, vec2 size, Colour colour) {
    constexpr int courses = 3;
    for (int index = 0; index < courses; ++index) {
        const float low = static_cast<float>(index) / courses;
        const float radius = size.x * (1 - low);
        const float top = index + 1 == courses ? 0 : radius - size.x / courses - 0.14f;
        mesh.lathe({.at = foot + vec3{0, size.y * low, 0},
                    .profile = {{radius, 0}, {top, size.y / courses}},
                    .colour = lighter(colour, 0.09f * index),
                    .smooth = false});
    }
}

} // namespace

Daub pick_daub(Random& random) {
    constexpr std::array plasters{rgb(0xfff4dc), rgb(0xfff4dc), rgb(0xffe2a0), rgb(0xffc9b4),
                                  rgb(0xd5eedd)};
    constexpr std::array thatches{rgb(0xf2c255), rgb(0xe8a948), rgb(0xf5d67e), rgb(0xd49a52)};
    constexpr std::array tiles{rgb(0xe0603e), rgb(0xc94f45), rgb(0x5a7fc4), rgb(0x3f9a8c)};
    Daub daub;
    daub.plaster = random.pick(plasters);
    daub.thatch = random.pick(thatches);
    daub.tiles = random.pick(tiles);
    daub.paint = random.pick(material::dyes);
    return daub;
}

void add_framed_storey(MeshBuilder& mesh, const Storey& storey, const Daub& daub) {
    const auto upstairs = mesh.place({.at = {0, storey.floor, 0}});
    mesh.box({.size = raised(storey.size, storey.height), .colour = daub.plaster});
    int along = 0;
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        const auto wall = mesh.place({.at = {0, 0, storey.size[1 - along] / 2}});
        const bool has_door = storey.floor == 0 && yaw == 0;
        add_framing(mesh, {storey.size[along], storey.height}, has_door, daub.paint);
        along = 1 - along;
    }
}

void add_stone_storey(MeshBuilder& mesh, const Storey& storey) {
    constexpr vec2 block{0.75f, 0.36f};
    const auto upstairs = mesh.place({.at = {0, storey.floor, 0}});
    mesh.box({.size = raised(storey.size, storey.height), .colour = material::masonry});
    int along = 0;
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        const float reach = (storey.size[along] - block.x) / 2;
        const float z = storey.size[1 - along] / 2 + coat / 2;
        float side = 1;
        for (const float y : spread(static_cast<int>(storey.height / 0.45f), storey.height)) {
            const float height = y + storey.height / 2;
            mesh.panel({reach * side, height, z}, block, lighter(material::masonry, 0.55f));
            mesh.panel({0.7f * reach * wave(y * 0.83f + yaw / 50), height, z}, block,
                       darker(material::masonry, 0.16f));
            side = -side;
        }
        along = 1 - along;
    }
}

void add_thatch(MeshBuilder& mesh, const Storey& storey, float rise, Colour colour) {
    add_with_bare_eaves(
        mesh, [&](MeshBuilder& capped) { add_thatch_courses(capped, storey, rise, colour); });
}

void add_framed_gable(MeshBuilder& mesh, const Storey& storey, float rise, const Daub& daub) {
    const float eaves = storey.floor + storey.height;
    const float half = storey.size.x / 2;
    for (const float yaw : {0.0f, 180.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        const auto gable = mesh.place({.at = {0, eaves, storey.size.y / 2}});
        add_timber(mesh, {}, {0, rise - beam});
        add_timber(mesh, {-half / 2, rise / 2}, {half / 2, rise / 2});
        for (const float side : both_sides) {
            add_timber(mesh, {}, {half / 2 * side, rise / 2});
            add_timber(mesh, {(half - beam) * side, 0}, {0, rise - beam});
        }
    }
    const auto across = mesh.place({.yaw = 90});
    add_gabled_roof(
        mesh,
        {.size = {storey.size.y, storey.size.x}, .eaves = eaves, .rise = rise, .overhang = 0.25f},
        {.wall = daub.plaster, .roof = daub.tiles});
}

void add_cone_roof(MeshBuilder& mesh, vec3 foot, vec2 size, Colour colour) {
    add_with_bare_eaves(mesh,
                        [&](MeshBuilder& capped) { add_cone_courses(capped, foot, size, colour); });
}

void add_archway(MeshBuilder& mesh, vec3 foot, vec2 size, Colour colour, Colour frame) {
    const auto opening = mesh.place({.at = foot});
    mesh.face(arch_points(size + vec2{0.3f, 0.16f}, coat), frame);
    mesh.face(arch_points(size, 2 * coat), colour);
    for (const float x : spread(2, size.x * 0.7f)) {
        add_stroke(mesh, {x, 0}, {x, size.y - size.x / 7}, 0.045f, 3 * coat, darker(colour, 0.45f));
    }
}

void add_stone_chimney(MeshBuilder& mesh, vec3 foot, float height) {
    const auto stack = mesh.place({.at = foot});
    mesh.box({.size = {1.1f, height, 1.1f}, .colour = material::masonry, .top_scale = vec2{0.65f}});
    mesh.box({.at = {0, height, 0}, .size = {0.9f, 0.22f, 0.9f}, .colour = material::felt});
    mesh.patch(benday::rectangle_points(vec2{-0.24f}, vec2{0.24f}), height + 0.22f + coat,
               material::gloom);
}

void add_pennant(MeshBuilder& mesh, vec3 foot, float height, Colour colour) {
    const vec3 top = foot + vec3{0, height, 0};
    mesh.rod({.from = foot, .to = top, .radius = 0.05f, .colour = material::oak, .sides = 4});
    const auto flying = mesh.place({.at = top, .pitch = -35});
    mesh.prism({.outline = {{0, 0}, {0, -0.7f}, {1.5f, -0.3f}}, .depth = 0.05f, .colour = colour});
}

} // namespace oddjobs::art
