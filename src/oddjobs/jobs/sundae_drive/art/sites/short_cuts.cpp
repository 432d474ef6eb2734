#include "oddjobs/jobs/sundae_drive/art/sites/short_cuts.hpp"

#include "oddjobs/jobs/sundae_drive/art/sites/parts.hpp"

namespace oddjobs::art::city {
namespace {

// The top of a ramp, as (z, y) points.
constexpr vec2 ramp_foot{9, 0};
constexpr vec2 ramp_lip{3.6f, 1.3f};
constexpr vec2 ramp_heel{2.5f, 0};
constexpr float ramp_half = 3;
constexpr Colour ramp_paint = rgb(0x8577e6);

/// A point just above the ramp at +z, `share` of the way up it.
vec3 up_ramp(float x, float share) {
    const vec2 point = glm::mix(ramp_foot, ramp_lip, share);
    return {x, point.y + 2 * coat, point.x};
}

/// The +x half of the paint and flags of the ramp at +z.
void add_ramp_trim(Sketch& sketch) {
    constexpr int kerbs = 6;
    for (const float share : {0.06f, 0.34f, 0.62f}) {
        sketch.lit.face({up_ramp(0, share + 0.2f), up_ramp(2, share), up_ramp(2, share + 0.13f),
                         up_ramp(0, share + 0.33f)},
                        hue::lemon);
    }
    for (int kerb = 0; kerb < kerbs; ++kerb) {
        const float low = static_cast<float>(kerb) / kerbs;
        const float high = (kerb + 1.0f) / kerbs;
        sketch.solid.face({up_ramp(2.5f, low), up_ramp(ramp_half, low), up_ramp(ramp_half, high),
                           up_ramp(2.5f, high)},
                          kerb % 2 == 0 ? hue::coral : cream);
    }
    const vec3 corner{ramp_half - 0.1f, buried, ramp_lip.x};
    add_stick(sketch.solid, corner, corner + vec3{0, 2.7f, 0}, 0.08f, cream);
    add_pennant(sketch.solid, corner + vec3{0, 2.7f, 0}, 2.2f, hue::coral);
    add_bauble(sketch.lit, corner + vec3{0, 5, 0}, 0.2f, window_light);
}

void add_rubber_duck(MeshBuilder& mesh) {
    mesh.ball({{0, 0.2f, 0}, {0.5f, 0.42f, 0.66f}, hue::brass, plain, 6});
    mesh.ball({{0, 0.78f, 0.28f}, vec3{0.35f}, hue::lemon, plain, 6});
    mesh.ball({{0, 0.72f, 0.6f}, {0.22f, 0.09f, 0.26f}, hue::orange, plain, 4});
    mesh.face({{0.25f, 0.38f, -0.3f}, {0, 0.72f, -0.8f}, {-0.25f, 0.38f, -0.3f}}, hue::lemon);
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.face({{0, 0.1f, -0.55f}, {0, 0.72f, -0.8f}, {0.25f, 0.38f, -0.3f}}, hue::lemon);
        const auto cheek = mesh.place({.at = {0, 0.86f, 0.28f}, .yaw = 40});
        mesh.panel({0, 0, 0.29f}, {0.09f, 0.14f}, twilight);
    }
}

// These hang from the origin, face +z, and are about 1 m wide and at most 1.2 m long.

void add_hung_shirt(MeshBuilder& mesh, Colour colour) {
    mesh.panel({0, -0.5f, 0}, {0.66f, 1}, colour);
    mesh.face({{-0.62f, -0.42f, 0}, {0.62f, -0.42f, 0}, {0.42f, 0, 0}, {-0.42f, 0, 0}}, colour);
    mesh.panel({0, -0.62f, coat}, {0.66f, 0.16f}, cream);
}

void add_hung_trousers(MeshBuilder& mesh, Colour colour) {
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        mesh.face({{0, 0, 0}, {0, -0.4f, 0}, {0.14f, -1.15f, 0}, {0.48f, -1.15f, 0}, {0.36f, 0, 0}},
                  colour);
    }
}

void add_hung_socks(MeshBuilder& mesh, Colour colour) {
    for (const float x : {-0.3f, 0.2f}) {
        mesh.panel({x, -0.3f, 0}, {0.22f, 0.6f}, colour);
        add_stroke(mesh, {x - 0.08f, -0.55f}, {x + 0.3f, -0.72f}, 0.22f, coat, colour);
    }
}

void add_hung_dress(MeshBuilder& mesh, Colour colour) {
    mesh.face({{-0.3f, 0, 0}, {-0.18f, -0.45f, 0}, {0.18f, -0.45f, 0}, {0.3f, 0, 0}}, colour);
    mesh.face({{-0.18f, -0.45f, 0}, {-0.55f, -1.1f, 0}, {0.55f, -1.1f, 0}, {0.18f, -0.45f, 0}},
              colour);
    mesh.panel({0, -0.45f, coat}, {0.4f, 0.12f}, cream);
}

void add_hung_towel(MeshBuilder& mesh, Colour colour) {
    mesh.panel({0, -0.55f, 0}, {0.95f, 1.1f}, cream);
    for (const float y : {-0.65f, -0.92f}) {
        mesh.panel({0, y, coat}, {0.95f, 0.15f}, colour);
    }
}

/// It sits on the origin and faces +z. Its eyes shine.
void add_alley_cat(Sketch& sketch, Colour fur) {
    MeshBuilder& mesh = sketch.solid;
    add_gores(mesh, {{}, {{0.2f, 0}, {0.27f, 0.16f}, {0, 0.7f}}, fur, {}, 5});
    add_stick(mesh, {0.1f, 0.08f, -0.15f}, {0.42f, 0.2f, -0.15f}, 0.06f, fur);
    add_stick(mesh, {0.4f, 0.17f, -0.15f}, {0.46f, 0.55f, -0.15f}, 0.06f, cream);
    const auto head = sketch.place({.at = {0, 0.62f, 0.05f}, .roll = 10});
    add_gores(mesh, {{}, {{0, -0.2f}, {0.27f, -0.11f}, {0.27f, 0.11f}, {0, 0.2f}}, fur, {}, 6});
    for (const float side : both_sides) {
        add_sheet(mesh,
                  {{0.04f * side, 0.15f, 0.08f},
                   {0.24f * side, 0.08f, 0.08f},
                   {0.22f * side, 0.38f, 0.08f}},
                  fur);
        add_disc(sketch.lit, {0.09f * side, 0.03f, 0.25f}, {0.07f, 0.075f}, hue::lemon, 4);
        sketch.lit.panel({0.09f * side, 0.03f, 0.26f}, {0.03f, 0.09f}, twilight);
    }
    mesh.face({{-0.04f, -0.04f, 0.25f}, {0, -0.09f, 0.25f}, {0.04f, -0.04f, 0.25f}},
              hue::strawberry);
}

} // namespace

void add_jump(Sketch& sketch, const Style& style, Random& random) {
    constexpr float level = 0.05f;
    const float heading = random.uniform(-110, -70);
    MeshBuilder& mesh = sketch.solid;
    for (const float end : both_sides) {
        const auto ramp = sketch.place({.scale = {1, 1, end}});
        add_profile(mesh, {.width = 2 * ramp_half,
                           .outline = {{ramp_heel.x, buried},
                                       ramp_heel,
                                       ramp_lip,
                                       ramp_foot,
                                       {ramp_foot.x, buried}},
                           .colour = mix(style.accents[1], ramp_paint, 0.7f)});
        for (const float side : both_sides) {
            const auto mirrored = sketch.place({.scale = {side, 1, 1}});
            add_ramp_trim(sketch);
        }
    }
    add_footing(mesh, {2 * ramp_half, 2 * ramp_heel.x}, level, hue::water);
    const auto afloat = sketch.place({.at = {1, level, 0}, .yaw = heading, .scale = vec3{1.3f}});
    add_gores(mesh, {.profile = {{1.1f, 2 * coat}, {0.95f, 2 * coat}}, .colour = hue::spray});
    add_rubber_duck(sketch.lit);
}

void add_washing_line(Sketch& sketch, float span, const Style& style, Random& random) {
    constexpr float top = 9.6f;
    std::array washing{add_hung_shirt, add_hung_trousers, add_hung_socks, add_hung_dress,
                       add_hung_towel};
    random.shuffle(washing);
    int colour = random.below(6);
    const auto rope_at = [&](float x) {
        return vec3{x, top - 0.35f + 1.4f * x * x / (span * span), 0};
    };
    const float link = span / washing.size();
    MeshBuilder& mesh = sketch.solid;
    float x = -span / 2;
    for (const auto add_garment : washing) {
        const vec3 from = rope_at(x);
        const vec3 to = rope_at(x + link);
        const float blown = random.uniform(-20, 20);
        add_cord(mesh, from, to, {0, 0.03f, 0}, twilight);
        const auto pegged = mesh.place(
            {.at = (from + to) / 2.0f, .pitch = blown, .roll = 50 * (to.y - from.y) / link});
        for (const float side : both_sides) {
            const auto face = mesh.place({.scale = {1, 1, side}});
            add_garment(mesh, rainbow_at(colour));
        }
        ++colour;
        x += link;
    }
    for (const float side : both_sides) {
        const float pole = side * span / 2;
        add_stick(mesh, {pole, buried, 0}, {pole, top + 0.1f, 0}, 0.13f, style.ironwork);
        add_lantern(sketch, {pole, top + 0.1f, 0}, 0.7f, style.ironwork);
    }
}

void add_dustbins(Sketch& sketch, const Style& style, Random& random) {
    constexpr std::array furs{hue::orange, twilight, rgb(0xf7a878)};
    const Colour paint = lighter(random.pick(style.accents), 0.3f);
    const Colour fur = random.pick(furs);
    for (const float side : both_sides) {
        const Colour colour = side < 0 ? hue::tin : paint;
        const vec3 at{0.35f * side, 0, 0};
        add_gores(sketch.solid,
                  {at, {{0.26f, buried}, {0.35f, 0.95f}}, colour, dusky(colour, 0.15f)});
        const auto lid =
            sketch.place({.at = at + vec3{0, 0.95f, 0}, .roll = side < 0 ? 0 : -12.0f});
        add_gores(sketch.solid, {{}, {{0.41f, -0.03f}, {0, 0.14f}}, lighter(colour, 0.3f)});
    }
    add_stick(sketch.solid, {0.26f, 1.14f, 0}, {0.5f, 1.09f, 0}, 0.05f, twilight);
    const auto on_lid = sketch.place({.at = {-0.35f, 1, 0}});
    add_alley_cat(sketch, fur);
}

void add_pitch_sign(Sketch& sketch, const Style& style, Random& /*random*/) {
    constexpr vec3 centre{0, 2.8f, 0};
    add_footing(sketch.solid, vec2{0.4f}, 0.35f, style.ironwork);
    sketch.solid.rod({{0, 0.35f, 0}, {0, 2.3f, 0}, 0.1f, cream, Finish::inked, 3});
    sketch.lit.prism({centre, benday::circle_points({}, 0.63f, 10), 0.2f, window_light, plain});
    for (const float side : both_sides) {
        const auto face = sketch.place({.at = centre, .scale = {1, 1, side}});
        add_cone_roundel(sketch, {0, 0, 0.1f + coat}, 0.54f);
    }
}

} // namespace oddjobs::art::city
