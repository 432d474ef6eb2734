#include "oddjobs/jobs/bin_day/view/ground_marks.hpp"

#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::MeshBuilder;

constexpr float ink_width = 0.05f;
constexpr float over_ink = 0.02f;

void add_band(MeshBuilder& mesh, float radius, float half_width, float height, Colour colour) {
    constexpr int sides = 18;
    const std::vector<vec2> inner = benday::circle_points({}, radius - half_width, sides);
    const std::vector<vec2> outer = benday::circle_points({}, radius + half_width, sides);
    for (int side = 0; side < sides; ++side) {
        const int next = (side + 1) % sides;
        mesh.patch({inner[side], outer[side], outer[next], inner[next]}, height, colour);
    }
}

void add_ring(MeshBuilder& mesh, float radius, Colour colour) {
    constexpr float half_width = 0.1f;
    add_band(mesh, radius, half_width + ink_width, 0, palette::ink);
    add_band(mesh, radius, half_width, over_ink, colour);
}

} // namespace

MeshRef make_ring(float radius, Colour colour) {
    MeshBuilder mesh;
    add_ring(mesh, radius, colour);
    return mesh.build();
}

MeshRef make_facing_ring(Colour colour) {
    MeshBuilder mesh;
    add_ring(mesh, 0.95f, colour);
    mesh.patch({{-0.47f, 0.9f}, {0.47f, 0.9f}, {0, 1.65f}}, 0, palette::ink);
    mesh.patch({{-0.37f, 0.93f}, {0.37f, 0.93f}, {0, 1.54f}}, over_ink, colour);
    return mesh.build();
}

MeshRef make_chevron(Colour colour) {
    MeshBuilder mesh;
    for (const float side : {-0.75f, 0.75f}) {
        mesh.patch({{0, 0.5f}, {0, 0.12f}, {side, -0.55f}, {side, -0.17f}}, 0, colour);
    }
    return mesh.build();
}

void add_ground_mark(Scene& scene, const MeshRef& mark, vec2 position, float yaw, float scale) {
    constexpr float height = kerb_height + 0.04f;
    const benday::Placement placement{
        .at = benday::raised(position, height), .yaw = yaw, .scale = {scale, 1, scale}};
    scene.things.push_back(
        {.mesh = mark, .transform = placement.matrix(), .surface = benday::Surface::ground});
}

} // namespace oddjobs::bin_day
