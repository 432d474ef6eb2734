#include "oddjobs/jobs/sundae_drive/art/extras.hpp"

#include "oddjobs/jobs/sundae_drive/art/turning.hpp"

#include <algorithm>
#include <numbers>

namespace oddjobs::art {
namespace {

constexpr Colour gull_grey = rgb(0xb8c0dc);
constexpr Colour gull_beak = rgb(0xffb81f);
constexpr vec3 gull_shoulder{0.13f, 0.08f, 0.05f};

constexpr std::array rowing_boat_paints{rgb(0xf5566a), rgb(0x3f9cf0), rgb(0x3cc8a0), rgb(0xffc233)};
constexpr std::array football_patches{rgb(0xff4560), rgb(0x2f9bff), rgb(0xffc81f),
                                      rgb(0x2fc878), rgb(0xa85af5), rgb(0xff8a2a)};
constexpr float football_radius = 1.1f;

void add_gull_head(MeshBuilder& mesh) {
    const auto neck = mesh.place({.at = {0, 0.16f, 0.38f}});
    add_bead(mesh, {}, vec3{0.21f}, palette::white, 8);
    add_taper(mesh, {0, -0.04f, 0.14f}, {0, -0.08f, 0.52f}, {0.1f, 0}, gull_beak, 4);
    add_taper(mesh, {0, -0.06f, 0.43f}, {0, -0.17f, 0.48f}, {0.04f, 0}, palette::orange, 3);
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        const auto turned = mesh.place({.yaw = 38, .pitch = -14});
        add_disc(mesh, {0, 0, 0.205f}, vec2{0.075f}, palette::yellow, 6);
        add_disc(mesh, {-0.015f, 0, 0.21f}, {0.035f, 0.05f}, palette::ink, 4);
        add_flap(mesh, {{-0.12f, 0, 0.22f}, {0.15f, 0.09f, 0.22f}, {0.13f, 0.19f, 0.2f}},
                 palette::ink);
    }
}

MeshRef make_gull_body() {
    MeshBuilder mesh;
    add_gull_head(mesh);
    add_flap(mesh, {{0, 0.02f, -0.25f}, {0.2f, 0.08f, -0.68f}, {-0.2f, 0.08f, -0.68f}}, gull_grey);
    for (const float side : both_sides) {
        add_flap(mesh,
                 {{0.07f * side, -0.12f, -0.1f},
                  {0.03f * side, -0.3f, -0.36f},
                  {0.2f * side, -0.28f, -0.34f}},
                 palette::orange);
    }
    {
        const auto forward = mesh.place({.pitch = 90});
        add_turning(mesh, {.profile = {{0, -0.52f}, {0.19f, -0.14f}, {0.21f, 0.16f}, {0, 0.42f}},
                           .colours = {palette::white},
                           .sides = 6,
                           .finish = Finish::inked});
    }
    return mesh.build();
}

/// It is crooked at the wrist, and has a black tip.
MeshRef make_gull_wing(float side) {
    MeshBuilder mesh;
    {
        const auto mirrored = on_side(mesh, side);
        constexpr std::array wrist{vec3{0.34f, 0.14f, 0.25f}, vec3{0.34f, 0.02f, -0.17f}};
        constexpr std::array hand{vec3{0.6f, 0.08f, 0.1f}, vec3{0.56f, -0.01f, -0.2f}};
        add_flap(mesh, {{0, 0.02f, 0.16f}, wrist[0], wrist[1], {0, -0.08f, -0.22f}},
                 palette::white);
        add_flap(mesh, {wrist[0], hand[0], hand[1], wrist[1]}, gull_grey);
        add_flap(mesh, {hand[0], {0.78f, 0, -0.27f}, hand[1]}, material::rubber);
    }
    return mesh.build();
}

void add_boat_lantern(MeshBuilder& mesh) {
    const auto on_bow = mesh.place({.at = {0, 0.5f, 1.55f}});
    add_taper(mesh, {}, {0, 1.1f, 0.1f}, {0.07f, 0}, material::oak, 3);
    const auto hung = mesh.place({.at = {0, 0.85f, 0.1f}});
    add_turning(mesh, {.profile = {{0.11f, 0}, {0.2f, 0.3f}, {0, 0.46f}},
                       .colours = {material::lit_window, palette::red},
                       .sides = 5,
                       .glow = 1});
}

/// The twelve corners of an icosahedron, on a ball of radius 1. Opposite corners are 6 apart.
std::vector<vec3> icosahedron_corners() {
    constexpr float phi = std::numbers::phi_v<float>;
    std::vector<vec3> corners;
    for (const float end : both_sides) {
        for (const float side : both_sides) {
            for (const vec3 corner : {vec3{0, side, phi}, vec3{side, phi, 0}, vec3{phi, 0, side}}) {
                corners.push_back(glm::normalize(corner) * end);
            }
        }
    }
    return corners;
}

/// Adds a triangle of a ball by the directions of its corners, which may run either way round.
void add_football_facet(benday::Mesh& ball, std::array<vec3, 3> corners, Colour colour) {
    if (glm::dot(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), corners[0]) < 0) {
        std::ranges::reverse(corners);
    }
    for (const vec3 corner : corners) {
        const vec3 normal = glm::normalize(corner);
        ball.indices.push_back(static_cast<std::uint32_t>(ball.vertices.size()));
        ball.vertices.push_back({normal * football_radius, normal, colour, {}});
    }
}

/// One face of the icosahedron holds a white hexagon, and a fifth of each of three pentagons.
void add_football_face(benday::Mesh& ball, const std::vector<vec3>& corners,
                       std::array<std::size_t, 3> face) {
    const vec3 middle = corners[face[0]] + corners[face[1]] + corners[face[2]];
    for (std::size_t turn = 0; turn < face.size(); ++turn) {
        const vec3 own = corners[face.at(turn)];
        const vec3 next = corners[face.at((turn + 1) % 3)];
        const vec3 last = corners[face.at((turn + 2) % 3)];
        const vec3 toward_next = 2.0f * own + next;
        const vec3 toward_last = 2.0f * own + last;
        add_football_facet(ball, {3.0f * own, toward_next, toward_last},
                           football_patches.at(face.at(turn) % football_patches.size()));
        add_football_facet(ball, {middle, toward_next, toward_last}, palette::white);
        add_football_facet(ball, {middle, toward_next, own + 2.0f * next}, palette::white);
    }
}

} // namespace

inline namespace seaside {

Gull make_gull() {
    return {.body = make_gull_body(), .wings = {make_gull_wing(-1), make_gull_wing(1)}};
}

void add_gull(Scene& scene, const Gull& gull, const Placement& placement, float flap) {
    const float beat = wave(flap);
    const mat4 body = placement.matrix() * Placement{.at = {0, -0.05f * beat, 0}}.matrix();
    add_part(scene, gull.body, body);
    for (std::size_t index = 0; index < both_sides.size(); ++index) {
        const float side = both_sides.at(index);
        const Placement shoulder{.at = gull_shoulder * vec3{side, 1, 1}, .roll = 42 * beat * side};
        add_part(scene, gull.wings.at(index), body * shoulder.matrix());
    }
}

} // namespace seaside

MeshRef make_rowing_boat(Random& random) {
    // Half of the gunwale from above, from the bow to the middle of the transom.
    constexpr std::array gunwale{vec2{0, 1.9f},      vec2{0.62f, 1.05f}, vec2{0.9f, 0.1f},
                                 vec2{0.84f, -0.9f}, vec2{0.58f, -1.7f}, vec2{0, -1.7f}};
    constexpr int sides = 10;
    const auto lofted = [&](vec3 point, int /*ring*/, int side) {
        const vec2 edge =
            side <= sides / 2 ? gunwale.at(side) : gunwale.at(sides - side) * vec2{-1, 1};
        const float sheer = point.y > 0.3f ? 0.05f * edge.y * (edge.y + 0.6f) : 0;
        return benday::raised(edge * glm::length(benday::on_ground(point)), point.y + sheer);
    };
    MeshBuilder mesh;
    add_turning(mesh,
                {.profile = {{0.74f, -0.15f}, {1, 0.48f}, {0.86f, 0.48f}, {0.72f, 0.1f}, {0, 0.1f}},
                 .colours = {random.pick(rowing_boat_paints), palette::paper, material::wicker,
                             material::wood},
                 .sides = sides,
                 .shape = lofted});
    mesh.patch(benday::rectangle_points({-0.66f, -1.15f}, {0.66f, -0.75f}), 0.38f, material::sand);
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_taper(mesh, {0.5f, 0.66f, 0.1f}, {1.45f, 0.12f, -0.8f}, {0.06f, 0}, material::sand, 3);
        add_flap(mesh, {{1.1f, 0.33f, -0.47f}, {1.42f, 0, -1.1f}, {1.75f, 0.1f, -0.8f}},
                 material::sand);
    }
    add_boat_lantern(mesh);
    return mesh.build();
}

MeshRef make_giant_ball() {
    const std::vector<vec3> corners = icosahedron_corners();
    const auto touch = [&](std::size_t one, std::size_t other) {
        return glm::dot(corners[one], corners[other]) > 0.4f;
    };
    benday::Mesh ball;
    for (std::size_t first = 0; first < corners.size(); ++first) {
        for (std::size_t second = first + 1; second < corners.size(); ++second) {
            for (std::size_t third = second + 1; third < corners.size(); ++third) {
                if (touch(first, second) && touch(second, third) && touch(first, third)) {
                    add_football_face(ball, corners, {first, second, third});
                }
            }
        }
    }
    std::vector<vec3> points;
    points.reserve(ball.vertices.size());
    for (const benday::Vertex& vertex : ball.vertices) {
        points.push_back(vertex.position);
    }
    benday::add_to_hull(ball.hull, points, ball.indices);
    MeshBuilder mesh;
    mesh.copy(ball);
    return mesh.build();
}

} // namespace oddjobs::art
