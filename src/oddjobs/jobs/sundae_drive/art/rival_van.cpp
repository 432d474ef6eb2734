#include "oddjobs/jobs/sundae_drive/art/rival_van.hpp"

#include "oddjobs/jobs/sundae_drive/art/mr_slush.hpp"
#include "oddjobs/jobs/sundae_drive/art/turning.hpp"

#include <glm/trigonometric.hpp>

namespace oddjobs::art {
namespace slush {
namespace {

constexpr Colour navy = rgb(0x232a66);
constexpr Colour pale_navy = rgb(0x3a4690);
constexpr Colour acid = slush_green;
constexpr Colour lining = rgb(0x58c8a0);
constexpr Colour gullet = rgb(0x8c1440);
constexpr Colour soft_serve = rgb(0xf5ffe8);
constexpr Colour splat_pink = rgb(0xff8fc4);

constexpr float width = 2.4f;
constexpr float flank = width / 2;
constexpr float tail = -2.75f;
constexpr float waist = 1.45f;
constexpr float eaves = 2.6f;
constexpr float hatch_back = -1.5f;
constexpr float hatch_front = 0.2f;
constexpr float hatch_middle = (hatch_back + hatch_front) / 2;
constexpr float hatch_length = hatch_front - hatch_back;
constexpr float wheel_radius = 0.5f;

// As (z, y) points. The snout overhangs the chin.
constexpr vec2 chin{2.6f, 0.36f};
constexpr vec2 snout{2.8f, 1.12f};
constexpr vec2 screen_base{2.1f, waist};
constexpr vec2 screen_head{1.3f, eaves};

/// Places flat details on the slope between two (z, y) points, about its middle.
MeshBuilder::Scope on_slope(MeshBuilder& mesh, vec2 foot, vec2 head) {
    const vec2 middle = (foot + head) / 2.0f;
    const vec2 rise = head - foot;
    return mesh.place(
        {.at = {0, middle.y, middle.x}, .pitch = glm::degrees(std::atan2(rise.x, rise.y))});
}

/// Places flat details on a flank, with x toward the nose.
template <typename Add>
void on_both_flanks(MeshBuilder& mesh, Add add) {
    for (const float side : both_sides) {
        const auto outside = mesh.place({.at = {(flank + coat) * side, 0, 0}, .yaw = 90 * side});
        const auto toward_nose = mesh.place({.scale = {-side, 1, 1}});
        add(side);
    }
}

void add_panels(MeshBuilder& mesh) {
    add_profile(mesh, {.width = width,
                       .outline = {{tail, chin.y}, chin, snout, screen_base, {tail, waist}},
                       .colour = navy});
    add_profile(
        mesh, {.width = width,
               .outline = {{tail, waist}, {hatch_back, waist}, {hatch_back, eaves}, {-2.4f, eaves}},
               .colour = navy});
    mesh.box({.at = {flank - 0.4f, waist, hatch_middle},
              .size = {0.8f, eaves - waist, hatch_length},
              .colour = navy});
    mesh.box({.at = {0, waist, hatch_front + 0.1f},
              .size = {width, eaves - waist, 0.2f},
              .colour = navy});
    mesh.box({.at = {0, eaves, -0.52f},
              .size = {width, 0.24f, 3.8f},
              .colour = pale_navy,
              .top_scale = {0.8f, 0.82f},
              .top_shift = {0, -0.2f}});
    add_profile(mesh, {.width = 0.16f,
                       .outline = {{-2.1f, 2.8f}, {-0.9f, 2.8f}, {-1.6f, 3.5f}, {-2.4f, 3.85f}},
                       .colour = pale_navy});
}

/// A grin full of teeth, under two slanted lamps.
void add_shark_face(MeshBuilder& mesh) {
    {
        const auto jaw = on_slope(mesh, chin, snout);
        mesh.face({{-1.14f, 0.33f, coat},
                   {-0.8f, -0.33f, coat},
                   {0.8f, -0.33f, coat},
                   {1.14f, 0.33f, coat}},
                  gullet);
        const auto lit = mesh.glow_at_night(with_opacity(palette::white, 0.6f));
        const auto add_tooth = [&](float x, float gum) {
            const float half = gum > 0 ? 0.16f : -0.16f;
            mesh.face(
                {{x - half, gum, 2 * coat}, {x, -0.1f * gum, 2 * coat}, {x + half, gum, 2 * coat}},
                palette::white);
        };
        for (const float x : spread(6, 2.04f)) {
            add_tooth(x, 0.33f);
        }
        for (const float x : spread(5, 1.7f)) {
            add_tooth(x, -0.33f);
        }
    }
    const auto bonnet = on_slope(mesh, snout, screen_base);
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_disc(mesh, {0.68f, -0.12f, 2 * coat}, {0.08f, 0.18f}, palette::ink, 4);
        const auto lit = mesh.glow_at_night(acid);
        mesh.face(
            {{0.24f, -0.28f, coat}, {0.9f, -0.32f, coat}, {1.1f, -0.1f, coat}, {1.1f, 0.3f, coat}},
            acid);
    }
}

void add_neon(MeshBuilder& mesh) {
    const auto lit = mesh.glow_at_night(acid);
    on_both_flanks(mesh, [&](float side) {
        mesh.face({{tail, 1.14f, 0}, {2.5f, 1.14f, 0}, {tail, 1.42f, 0}}, acid);
        add_stroke(mesh, {-1.05f, 0.42f}, {1.05f, 0.42f}, 0.1f, 0, acid);
        add_stroke(mesh, {-2.4f, eaves - 0.04f}, {1.3f, eaves - 0.04f}, 0.07f, 0, acid);
        for (const float gill : {0.3f, 0.58f, 0.86f}) {
            add_stroke(mesh, {gill - 0.16f, 0.6f}, {gill, 1.02f}, 0.09f, 0, acid);
        }
        // His mark is an S like a bolt of lightning.
        const auto badge =
            mesh.place({.at = {side > 0 ? -1.0f : -2.0f, 2, 0}, .scale = {-side, 1, 1}});
        add_stroke(mesh, {0.24f, 0.38f}, {-0.22f, 0.1f}, 0.14f, 0, acid);
        add_stroke(mesh, {-0.25f, 0.1f}, {0.25f, -0.06f}, 0.14f, 0, acid);
        add_stroke(mesh, {0.22f, -0.06f}, {-0.24f, -0.36f}, 0.14f, 0, acid);
    });
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        const auto pillar = on_slope(mesh, screen_base, screen_head);
        mesh.box({.at = {flank - 0.06f, -0.72f, -0.06f},
                  .size = {0.12f, 1.44f, 0.12f},
                  .colour = acid,
                  .finish = Finish::plain});
    }
    const auto behind = mesh.place({.at = {0, 0, tail - coat}, .yaw = 180});
    mesh.panel({0, 1.28f, 0}, {width, 0.26f}, acid);
    const auto red = mesh.glow_at_night(material::bright_red);
    for (const float side : both_sides) {
        add_stroke(mesh, {0.45f * side, 0.72f}, {1.1f * side, 0.92f}, 0.16f, 0,
                   material::bright_red);
    }
}

/// The lit walls behind Mr Slush, which set off his dark suit.
void add_linings(MeshBuilder& mesh) {
    constexpr float middle = (waist + eaves) / 2;
    const auto lit = mesh.glow_at_night(lining);
    mesh.panel({0, middle, hatch_front + 0.2f + coat}, {width - 0.2f, eaves - waist}, lining);
    {
        const auto back = mesh.place({.yaw = 180});
        const auto window = on_slope(mesh, {-tail, waist}, {2.4f, eaves});
        mesh.face(
            {{-0.7f, -0.25f, coat}, {0.7f, -0.25f, coat}, {1, 0.35f, coat}, {-1, 0.35f, coat}},
            lining);
    }
    const auto wall = mesh.place({.at = {flank - 0.8f - coat, middle, hatch_middle}, .yaw = -90});
    mesh.panel({}, {hatch_length, eaves - waist}, lining);
}

MeshRef make_body() {
    MeshBuilder mesh;
    add_panels(mesh);
    add_shark_face(mesh);
    add_neon(mesh);
    add_linings(mesh);
    return mesh.build();
}

MeshRef make_wheel() {
    MeshBuilder mesh;
    {
        const auto outward = mesh.place({.roll = -90});
        add_turning(mesh, {.profile = {{wheel_radius, -0.22f}, {wheel_radius, 0.22f}, {0, 0.24f}},
                           .colours = {material::rubber},
                           .sides = 10});
    }
    {
        const auto hub = mesh.place({.yaw = 90});
        const auto lit = mesh.glow_at_night(acid);
        add_disc(mesh, {0, 0, 0.25f}, vec2{0.3f}, acid, 8);
        const auto unlit = mesh.glow_at_night({});
        mesh.panel({0, 0, 0.26f}, {0.44f, 0.12f}, navy);
    }
    return mesh.build();
}

MeshRef make_awning() {
    constexpr float drop = eaves - waist - 0.04f;
    constexpr float half = hatch_length / 2;
    constexpr float x = -0.04f;
    MeshBuilder mesh;
    add_flap(mesh, {{x, 0, -half}, {x, 0.2f - drop, -half}, {x, 0.2f - drop, half}, {x, 0, half}},
             pale_navy);
    {
        const auto lit = mesh.glow_at_night(acid);
        for (const float z : spread(5, hatch_length)) {
            add_flap(
                mesh,
                {{x, 0.2f - drop, z - half / 5}, {x, -drop, z}, {x, 0.2f - drop, z + half / 5}},
                acid);
        }
    }
    return mesh.build();
}

/// A rope of soft serve that coils up from a tub, and thins to a curl.
MeshRef make_swirl() {
    constexpr int rings = 25;
    constexpr float turns = 2.8f;
    std::vector<vec2> rope;
    for (int ring = 0; ring < rings; ++ring) {
        const float along = static_cast<float>(ring) / (rings - 1);
        rope.emplace_back(ring == 0 || ring == rings - 1 ? 0 : 0.27f - 0.11f * along, along);
    }
    const auto coiled = [](vec3 point, int /*ring*/, int /*side*/) {
        const float along = point.y;
        const float radius = 0.44f * (1 - along) + point.z;
        const float height = 0.36f + 0.8f * along + (along == 1 ? 0.3f : 0) - point.x;
        return vec3{radius * wave(turns * along), height, radius * wave(turns * along + 0.25f)};
    };
    MeshBuilder mesh;
    add_turning(
        mesh, {.profile = {{0.36f, 0}, {0.54f, 0.34f}}, .colours = {acid}, .sides = 8, .glow = 1});
    add_turning(mesh, {.profile = rope,
                       .colours = {soft_serve},
                       .sides = 5,
                       .glow = 0.85f,
                       .shape = coiled,
                       .paint = [](Colour colour, int /*band*/, int side) {
                           return side == 0 ? acid : colour;
                       }});
    return mesh.build();
}

/// A blob with lobes and drips, which faces +z.
void add_splat(MeshBuilder& mesh, vec2 radii) {
    const auto sized = mesh.place({.at = {0, 0, 0.06f}, .scale = {radii, 1}});
    const auto lit = mesh.glow_at_night(with_opacity(splat_pink, 0.5f));
    for (const vec2 drip : {vec2{-0.2f, -1.55f}, vec2{0.25f, -1.1f}}) {
        add_stroke(mesh, {drip.x, 0}, drip, 0.16f, 0, splat_pink);
        add_disc(mesh, {drip, 0}, {0.14f, 0.2f}, splat_pink, 7);
    }
    for (const vec3 lobe : {vec3{-0.72f, -0.2f, 0.42f}, vec3{-0.5f, 0.56f, 0.46f},
                            vec3{0.36f, 0.66f, 0.4f}, vec3{0.72f, 0, 0.46f}}) {
        add_disc(mesh, {lobe.x, lobe.y, 0}, vec2{lobe.z}, splat_pink, 9);
    }
    const auto facing = mesh.place({.pitch = 90});
    add_turning(
        mesh,
        {.profile = {{0.86f, 0}, {0, 0.3f}}, .colours = {lighter(splat_pink, 0.2f)}, .glow = 0.5f});
}

MeshRef make_splats() {
    MeshBuilder mesh;
    {
        const auto screen = on_slope(mesh, screen_base, screen_head);
        add_splat(mesh, {1.1f, 0.68f});
        add_bead(mesh, {0.3f, 0.15f, 0.36f}, vec3{0.17f}, material::bright_red, 4);
    }
    {
        const auto hatch = mesh.place({.at = {-flank, 1.9f, hatch_middle}, .yaw = -90});
        add_splat(mesh, {1, 0.68f});
    }
    return mesh.build();
}

} // namespace
} // namespace slush

RivalVan make_rival_van() {
    return {.body = slush::make_body(),
            .wheel = slush::make_wheel(),
            .awning = slush::make_awning(),
            .swirl = slush::make_swirl(),
            .mr_slush = make_mr_slush(),
            .splats = slush::make_splats()};
}

void add_rival_van(Scene& scene, const RivalVan& van, const RivalVanPose& pose) {
    const mat4 body =
        Placement{.at = pose.at, .yaw = pose.yaw, .pitch = pose.tilt, .roll = pose.bank}.matrix();
    const auto add = [&](const MeshRef& mesh, const Placement& placement) {
        add_part(scene, mesh, body * placement.matrix());
    };
    add(van.body, {});
    add(van.swirl, {.at = {0, 2.8f, -0.1f}, .yaw = 200 * pose.seconds});
    add(van.awning, {.at = {-slush::flank, slush::eaves, slush::hatch_middle},
                     .roll = -116 * pose.awning,
                     .scale = {1, 1 - 0.25f * pose.awning, 1}});
    const bool serves = pose.awning > 0.3f;
    add(van.mr_slush,
        {.at = serves ? vec3{-0.62f, 2.08f, slush::hatch_middle} : vec3{0.4f, 2.06f, 1.1f},
         .yaw = serves ? -90.0f : 0.0f,
         .pitch = -8,
         .roll = 5 * wave(pose.seconds * 0.7f),
         .scale = vec3{0.84f}});
    const float spin = glm::degrees(pose.metres_driven / slush::wheel_radius);
    for (const float end : both_sides) {
        for (const float side : both_sides) {
            add(van.wheel, {.at = {1.04f * side, slush::wheel_radius, 1.7f * end},
                            .yaw = side > 0 ? 0.0f : 180.0f,
                            .pitch = spin * side});
        }
    }
    if (pose.is_splatted) {
        add(van.splats, {});
    }
}

} // namespace oddjobs::art
