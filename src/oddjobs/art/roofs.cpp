#include "oddjobs/art/roofs.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace oddjobs::art {
namespace {

constexpr float roof_thickness = 0.2f;

/// A side of a roof that faces +z.
struct Slope {
    vec3 foot{}; ///< The middle of its lower edge.
    float run = 1;
    float rise = 1;
    float foot_width = 1;
    float top_width = 1;
    bool skylight = false;
};

/// Lines between the courses, and here and there a tile of another shade.
void add_tiles(MeshBuilder& mesh, const Slope& slope, Colour colour) {
    constexpr vec2 tile{0.62f, 0.6f};
    const float length = std::hypot(slope.run, slope.rise);
    const float tilt = glm::degrees(std::atan2(slope.run, slope.rise));
    const auto tilted = mesh.place({.at = slope.foot, .pitch = -tilt});
    if (slope.skylight) {
        add_window(mesh, {0, length / 2, 2 * coat}, {1.1f, 1.2f});
    }
    const int courses = std::max(2, static_cast<int>(length / tile.y));
    const float course = length / courses;
    for (int row = 1; row < courses; ++row) {
        const float width = glm::mix(slope.foot_width, slope.top_width, row * course / length);
        mesh.panel({0, row * course, 2 * coat}, {width, 0.05f}, darker(colour, 0.3f));
        for (const float phase : {0.0f, 0.37f}) {
            const float x = wave(row * 0.29f + phase + length) * (width - tile.x) / 2;
            const Colour odd = phase == 0 ? lighter(colour, 0.18f) : darker(colour, 0.13f);
            mesh.panel({x, (row - 0.5f) * course, coat * (1 + phase)}, {tile.x, course}, odd);
        }
    }
}

void add_hips(MeshBuilder& mesh, vec2 size, vec2 top, float rise, Colour colour) {
    mesh.box({.size = benday::raised(size, rise), .colour = colour, .top_scale = top / size});
    int along = 0;
    for (const float yaw : quarter_turns) {
        const int out = 1 - along;
        const auto turned = mesh.place({.yaw = yaw});
        add_tiles(mesh,
                  {.foot = {0, 0, size[out] / 2},
                   .run = (size[out] - top[out]) / 2,
                   .rise = rise,
                   .foot_width = size[along],
                   .top_width = top[along]},
                  colour);
        along = out;
    }
}

void add_water_tower(MeshBuilder& mesh) {
    mesh.lathe({.profile = {{0.75f, 0}, {0.75f, 1.3f}},
                .colour = material::wood,
                .sides = 8,
                .smooth = false});
    mesh.lathe({.profile = {{0.9f, 1.3f}, {0, 1.95f}},
                .colour = palette::roofs[0],
                .sides = 8,
                .smooth = false});
}

void add_fan(MeshBuilder& mesh) {
    constexpr float height = 0.7f;
    mesh.box({.size = {1.4f, height, 1.2f}, .colour = lighter(material::steel, 0.5f)});
    mesh.patch(benday::circle_points({}, 0.48f, 8), height + coat, material::rubber);
    add_stripe(mesh, {-0.3f, -0.3f}, {0.3f, 0.3f}, 0.16f, height + 2 * coat, material::steel);
    add_stripe(mesh, {-0.3f, 0.3f}, {0.3f, -0.3f}, 0.16f, height + 2 * coat, material::steel);
}

void add_skylight(MeshBuilder& mesh) {
    mesh.box({.size = {1.7f, 0.2f, 1.3f}, .colour = palette::paper});
    mesh.box({.at = {0, 0.2f, 0},
              .size = {1.5f, 0.45f, 1.1f},
              .colour = palette::glass,
              .top_scale = {0.5f, 0.1f}});
}

void add_stair_head(MeshBuilder& mesh) {
    add_profile(mesh, {.width = 1.4f,
                       .outline = {{-0.9f, 0}, {0.8f, 0}, {0.8f, 1.5f}, {0, 1.5f}},
                       .colour = material::brick});
    add_inked_panel(mesh, {0, 0.65f, 0.8f + coat}, {0.75f, 1.2f}, palette::roofs[1]);
}

} // namespace

void add_gabled_roof(MeshBuilder& mesh, const Roof& roof, const Paintwork& paint) {
    const auto raised = mesh.place({.at = {0, roof.eaves, 0}});
    const float half = roof.size.y / 2;
    add_profile(mesh, {.width = roof.size.x,
                       .outline = {{-half, 0}, {half, 0}, {0, roof.rise}},
                       .colour = paint.wall});

    const float width = roof.size.x + 2 * roof.overhang;
    const vec2 edge{half + 0.35f, -0.35f * roof.rise / half};
    const vec2 ridge{0, roof.rise};
    const vec2 thickness{0, roof_thickness};
    for (const float yaw : {0.0f, 180.0f}) {
        const auto turned = mesh.place({.yaw = yaw});
        add_with_bare_eaves(mesh, [&](MeshBuilder& capped) {
            add_profile(capped, {.width = width,
                                 .outline = {edge, edge + thickness, ridge + thickness, ridge},
                                 .colour = paint.roof});
            add_tiles(capped,
                      {.foot = {0, edge.y + roof_thickness, edge.x},
                       .run = edge.x,
                       .rise = ridge.y - edge.y,
                       .foot_width = width,
                       .top_width = width,
                       .skylight = roof.skylights},
                      paint.roof);
        });
    }
    mesh.box({.at = {0, roof.rise + 0.08f, 0},
              .size = {width + 0.06f, 0.2f, 0.36f},
              .colour = lighter(paint.roof, 0.2f)});
}

void add_front_gable(MeshBuilder& mesh, const Roof& roof, const Paintwork& paint) {
    add_round_window(mesh, {0, roof.eaves + roof.rise * 0.3f, roof.size.y / 2}, roof.rise * 0.2f);
    Roof across = roof;
    across.size = {roof.size.y, roof.size.x};
    const auto turned = mesh.place({.yaw = 90});
    add_gabled_roof(mesh, across, paint);
}

void add_hipped_roof(MeshBuilder& mesh, const Roof& roof, vec2 top, Colour colour) {
    const vec2 size = roof.size + 2 * roof.overhang;
    const auto raised = mesh.place({.at = {0, roof.eaves + roof_thickness, 0}});
    mesh.box({.at = {0, -roof_thickness, 0},
              .size = benday::raised(size - 0.1f, roof_thickness),
              .colour = palette::paper});
    mesh.box({.at = {0, roof.rise - 0.05f, 0},
              .size = benday::raised(top + 0.2f, 0.16f),
              .colour = lighter(colour, 0.2f)});
    add_with_bare_eaves(
        mesh, [&](MeshBuilder& capped) { add_hips(capped, size, top, roof.rise, colour); });
}

void add_flat_roof(MeshBuilder& mesh, const Roof& roof) {
    constexpr float thickness = 0.4f;
    constexpr float height = 0.5f;
    const vec2 half = roof.size / 2.0f;
    const auto raised = mesh.place({.at = {0, roof.eaves, 0}});
    mesh.patch(benday::rectangle_points(-half, half), coat, material::felt);
    for (const float x : spread(5, roof.size.x)) {
        add_stripe(mesh, {x, -half.y}, {x, half.y}, 0.05f, 2 * coat, darker(material::felt, 0.15f));
    }
    for (const float side : both_sides) {
        mesh.box({.at = {0, -0.1f, half.y * side},
                  .size = {roof.size.x + thickness, height, thickness},
                  .colour = palette::paper});
        mesh.box({.at = {half.x * side, -0.1f, 0},
                  .size = {thickness, height, roof.size.y},
                  .colour = palette::paper});
    }
}

void add_roof_clutter(MeshBuilder& mesh, const Roof& roof, Random& random) {
    std::array pieces{add_water_tower, add_fan, add_skylight, add_stair_head};
    random.shuffle(pieces);
    std::size_t next = 0;
    for (const float x : spread(3, roof.size.x - 1)) {
        const float z = random.uniform(-0.25f, 0.25f) * roof.size.y;
        const auto spot = mesh.place({.at = {x, roof.eaves, z}});
        pieces.at(next++)(mesh);
    }
}

void add_chimney(MeshBuilder& mesh, vec3 foot, float height) {
    const auto stack = mesh.place({.at = foot});
    mesh.box({.size = {0.8f, height, 0.8f}, .colour = material::brick});
    mesh.box({.at = {0, height, 0}, .size = {1, 0.2f, 1}, .colour = palette::paper});
    mesh.patch(benday::rectangle_points(vec2{-0.24f}, vec2{0.24f}), height + 0.2f + coat,
               material::rubber);
}

void add_dormer(MeshBuilder& mesh, vec3 foot, const Paintwork& paint) {
    constexpr float depth = 1.8f;
    const auto front = mesh.place({.at = foot});
    mesh.box({.at = {0, 0, -depth / 2}, .size = {1.3f, 1.2f, depth}, .colour = paint.wall});
    mesh.prism({.at = {0, 1.2f, 0.12f - depth / 2},
                .outline = {{-0.85f, 0}, {0.85f, 0}, {0, 0.6f}},
                .depth = depth,
                .colour = lighter(paint.roof, 0.12f)});
    add_window(mesh, {0, 0.62f, 0}, {0.9f, 0.85f});
}

} // namespace oddjobs::art
