#include "oddjobs/jobs/sundae_drive/art/city/signs.hpp"

namespace oddjobs::art::city {
namespace {

void add_cup(MeshBuilder& mesh, Colour colour) {
    mesh.face({{-0.28f, -0.3f, 0}, {0.16f, -0.3f, 0}, {0.28f, 0.2f, 0}, {-0.4f, 0.2f, 0}}, colour);
    add_disc(mesh, {0.3f, 0, 0}, vec2{0.17f}, colour, 6);
    mesh.panel({-0.06f, -0.39f, 0}, {0.8f, 0.08f}, colour);
    add_stroke(mesh, {-0.12f, 0.27f}, {0, 0.48f}, 0.08f, 0, colour);
}

void add_fish(MeshBuilder& mesh, Colour colour) {
    add_disc(mesh, {-0.12f, 0, 0}, {0.38f, 0.25f}, colour);
    mesh.face({{0.15f, 0, 0}, {0.5f, -0.26f, 0}, {0.5f, 0.26f, 0}}, colour);
    mesh.panel({-0.3f, 0.05f, coat}, vec2{0.08f}, twilight);
}

void add_star(MeshBuilder& mesh, Colour colour) {
    const std::vector<vec2> rim = benday::star_points(5, 0.22f, 0.5f);
    for (std::size_t tip = 0; tip < rim.size(); tip += 2) {
        const vec2 before = rim[(tip + rim.size() - 1) % rim.size()];
        mesh.face({{}, {-before, 0}, {-rim[tip], 0}, {-rim[tip + 1], 0}}, colour);
    }
}

void add_heart(MeshBuilder& mesh, Colour colour) {
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.face({{0, -0.42f, 0},
                   {0.44f, 0.04f, 0},
                   {0.44f, 0.28f, 0},
                   {0.3f, 0.4f, 0},
                   {0.12f, 0.38f, 0},
                   {0, 0.22f, 0}},
                  colour);
    }
}

void add_doughnut(MeshBuilder& mesh, Colour colour) {
    add_disc(mesh, {}, vec2{0.45f}, colour, 10);
    add_disc(mesh, {0, 0, coat}, vec2{0.16f}, twilight, 6);
}

void add_tulip(MeshBuilder& mesh, Colour colour) {
    mesh.face({{0, -0.05f, 0}, {0.24f, 0.08f, 0}, {0.3f, 0.45f, 0}, {0, 0.22f, 0}}, colour);
    mesh.face({{0, -0.05f, 0}, {0, 0.22f, 0}, {-0.3f, 0.45f, 0}, {-0.24f, 0.08f, 0}}, colour);
    mesh.face({{-0.14f, 0.2f, 0}, {0.14f, 0.2f, 0}, {0, 0.5f, 0}}, colour);
    mesh.panel({0, -0.24f, 0}, {0.08f, 0.48f}, colour);
    mesh.face({{0, -0.44f, 0}, {0.34f, -0.14f, 0}, {0.1f, -0.22f, 0}}, colour);
}

void add_note(MeshBuilder& mesh, Colour colour) {
    add_disc(mesh, {-0.14f, -0.27f, 0}, {0.22f, 0.17f}, colour, 6);
    mesh.panel({0.03f, 0.1f, 0}, {0.1f, 0.74f}, colour);
    add_stroke(mesh, {0.03f, 0.4f}, {0.36f, 0.2f}, 0.15f, 0, colour);
}

} // namespace

void add_cone_pictogram(MeshBuilder& mesh, Colour colour) {
    mesh.face({{0, -0.5f, 0}, {0.22f, 0.08f, 0}, {-0.22f, 0.08f, 0}}, wafer);
    add_disc(mesh, {0, 0.22f, coat}, vec2{0.28f}, colour);
}

Pictogram pick_pictogram(Random& random) {
    constexpr std::array trades{add_cup,      add_fish,  add_star, add_heart,
                                add_doughnut, add_tulip, add_note};
    return random.pick(trades);
}

void add_signboard(Sketch& sketch, const Signboard& sign) {
    constexpr int most_repeats = 3;
    const bool is_upright = sign.size.y > sign.size.x;
    const float longer = std::max(sign.size.x, sign.size.y);
    const float shorter = std::min(sign.size.x, sign.size.y);
    const int repeats = std::min(static_cast<int>(longer / shorter), most_repeats);
    sketch.lit.panel(sign.centre, sign.size, sign.colour);
    for (const float along : spread(repeats, longer * 0.9f)) {
        const vec3 offset = is_upright ? vec3{0, along, coat} : vec3{along, 0, coat};
        const auto fitted =
            sketch.lit.place({.at = sign.centre + offset, .scale = {vec2{shorter * 0.8f}, 1}});
        sign.pictogram(sketch.lit, cream);
    }
}

void add_hanging_sign(Sketch& sketch, const Signboard& sign) {
    constexpr float thickness = 0.22f;
    constexpr float rim = 0.12f;
    const auto hung = sketch.place({.at = sign.centre + vec3{0, 0, sign.size.x / 2 + rim / 2}});
    sketch.solid.box({.at = {0, -(sign.size.y + rim) / 2, 0},
                      .size = {thickness, sign.size.y + rim, sign.size.x + rim},
                      .colour = cream});
    Signboard face = sign;
    face.centre = {0, 0, thickness / 2 + coat};
    for (const float side : both_sides) {
        const auto turned = sketch.place({.yaw = 90 * side});
        add_signboard(sketch, face);
    }
}

} // namespace oddjobs::art::city
