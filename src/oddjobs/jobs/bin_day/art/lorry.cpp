#include "oddjobs/jobs/bin_day/art/lorry.hpp"

#include "oddjobs/art/stand_ins.hpp"
#include "oddjobs/art/vehicle_parts.hpp"
#include "oddjobs/jobs/bin_day/art/oddments.hpp"
#include "oddjobs/jobs/bin_day/art/rubbish.hpp"

#include <glm/trigonometric.hpp>

namespace oddjobs::art {
namespace {

constexpr float lorry_wheel_radius = 0.66f;
constexpr float front_axle = 2.3f;
constexpr float back_axle = -1.75f;
constexpr float deck_height = 0.95f;
constexpr float cab_waist = 1.85f;
constexpr float cab_roof = 2.85f;
constexpr float cab_middle = 2.35f;

constexpr vec3 way_lever_pivot{1.42f, 1.45f, 2.7f};
constexpr vec3 brake_lever_pivot{1.42f, 1.45f, 1.8f};

void add_cab(MeshBuilder& mesh) {
    mesh.box({.at = {0, 0.75f, cab_middle},
              .size = {2.36f, cab_waist - 0.75f, 1.95f},
              .colour = palette::paper});
    add_cabin(mesh, {.at = {0, cab_waist, cab_middle},
                     .size = {2.36f, cab_roof - cab_waist, 1.95f},
                     .front_rake = 0.45f,
                     .colour = palette::paper});

    add_radiator(mesh, {0, 1.35f, 3.325f}, 2.36f, true);
    mesh.box({.at = {0, 0.5f, 3.33f}, .size = {2.6f, 0.4f, 0.36f}, .colour = palette::yellow});
}

void add_water_tank(MeshBuilder& mesh) {
    const auto flank = mesh.place({.at = {1.2f, 0, 0.72f}});
    mesh.lathe({.profile = {{0.44f, 0.75f}, {0.44f, 1.85f}, {0.2f, 2.08f}},
                .colour = palette::blue,
                .sides = 8});
    mesh.lathe({.profile = {{0.46f, 1.4f}, {0.46f, 1.6f}},
                .colour = palette::white,
                .finish = Finish::plain,
                .sides = 8});
    mesh.box({.at = {0, 2.08f, 0}, .size = {0.24f, 0.1f, 0.24f}, .colour = material::steel});
    mesh.box({.at = {0.5f, 1, 0}, .size = {0.3f, 0.13f, 0.13f}, .colour = palette::yellow});
    mesh.box({.at = {0.62f, 0.86f, 0}, .size = {0.13f, 0.4f, 0.13f}, .colour = palette::yellow});
}

void add_bucket_rack(MeshBuilder& mesh) {
    const auto rack = mesh.place({.at = {1.34f, 0.8f, -0.42f}});
    mesh.box({.size = {0.5f, 0.1f, 1.25f}, .colour = material::steel});
    for (const float z : spread(2, 1.2f)) {
        const auto hook = mesh.place({.at = {0.04f, 0.1f, z}, .scale = vec3{0.85f}});
        add_bucket(mesh, true);
    }
}

MeshRef make_cab() {
    MeshBuilder mesh;
    mesh.box({.at = {0, 0.5f, 0}, .size = {1.9f, 0.5f, 6}, .colour = material::rubber});
    add_cab(mesh);
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_water_tank(mesh);
        add_bucket_rack(mesh);
        mesh.box(
            {.at = {1.34f, 1.38f, 2.25f}, .size = {0.42f, 0.16f, 1.6f}, .colour = palette::green});
    }
    return mesh.build();
}

/// The body's cross-section, grown by `margin`.
std::vector<vec2> body_outline(float margin) {
    const float wall = 1.16f + margin;
    const float roof = 3.2f + margin;
    return {{-wall, deck_height}, {wall, deck_height},  {wall, roof - 0.5f},
            {wall - 0.45f, roof}, {0.45f - wall, roof}, {-wall, roof - 0.5f}};
}

void add_container(MeshBuilder& mesh) {
    constexpr float length = 3.3f;
    const auto middle = mesh.place({.at = {0, 0, -0.35f}});
    mesh.prism({.outline = body_outline(0), .depth = length, .colour = palette::green});
    for (const float z : spread(4, length + 0.7f)) {
        mesh.prism({.at = {0, 0, z},
                    .outline = body_outline(0.1f),
                    .depth = 0.2f,
                    .colour = darker(palette::green, 0.16f)});
    }
    for (const float side : both_sides) {
        const auto flank = mesh.place({.yaw = 90 * side});
        mesh.panel({0, 2.1f, 1.16f + coat}, {length, 0.45f}, palette::paper);
    }
}

void add_hazard_stripes(MeshBuilder& mesh) {
    const auto tail = mesh.place({.at = {0, 1.12f, -3.56f - coat}, .yaw = 180});
    add_warning_band(mesh, {.size = {2.2f, 0.28f}, .count = 5});
}

/// A trough that is open to the sky, so that the high camera sees into it from any side.
void add_trough(MeshBuilder& mesh) {
    for (const float side : both_sides) {
        add_profile(
            mesh,
            {.x = 1.21f * side,
             .width = 0.18f,
             .outline = {{-2, 1.35f}, {-2.7f, 0.62f}, {-3.55f, 0.62f}, {-3.55f, 1.45f}, {-2, 1.9f}},
             .colour = palette::orange});
    }
    mesh.box({.at = {0, 0.62f, -3.46f}, .size = {2.3f, 0.83f, 0.2f}, .colour = palette::orange});
    add_profile(mesh, {.width = 2.24f,
                       .outline = {{-2, 1.1f}, {-3.36f, 0.7f}, {-3.36f, 1.3f}, {-2, 1.7f}},
                       .colour = material::throat});
    add_hazard_stripes(mesh);
    add_tail_lamps(mesh, {0, 0.78f, -3.56f}, 2.4f);
}

/// The crusher's teeth make the opening read as a mouth.
void add_crusher(MeshBuilder& mesh) {
    mesh.box({.at = {0, 1.6f, -2.1f}, .size = {2.24f, 1, 0.3f}, .colour = material::throat});
    add_profile(mesh,
                {.width = 2.56f,
                 .outline = {{-1.95f, 2.4f}, {-2.55f, 2.55f}, {-2.5f, 2.85f}, {-1.95f, 3.15f}},
                 .colour = palette::orange});
    for (const float x : spread(5, 2.4f)) {
        const auto gum = mesh.place({.at = {x, 2.6f, -2.42f}, .pitch = 215});
        mesh.lathe({.profile = {{0.23f, 0}, {0, 0.55f}},
                    .colour = palette::white,
                    .sides = 4,
                    .smooth = false});
    }
}

MeshRef make_lorry_body() {
    MeshBuilder mesh;
    add_container(mesh);
    add_trough(mesh);
    add_crusher(mesh);
    return mesh.build();
}

MeshRef make_lorry_wheel() {
    MeshBuilder mesh;
    add_wheel(mesh, {}, lorry_wheel_radius, 0.6f, 12);
    return mesh.build();
}

MeshRef make_beacon() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.33f, 0}, {0.33f, 0.1f}}, .colour = material::rubber, .sides = 8});
    mesh.lathe({.profile = {{0.25f, 0.1f}, {0.22f, 0.38f}, {0, 0.5f}},
                .colour = palette::orange,
                .sides = 8});
    return mesh.build();
}

MeshRef make_lever(Colour knob) {
    constexpr vec3 tip{0.12f, 1.25f, 0};
    MeshBuilder mesh;
    mesh.rod({.to = tip, .radius = 0.085f, .colour = material::rubber, .sides = 4});
    mesh.ball({.at = tip, .radii = vec3{0.27f}, .colour = knob, .sides = 8});
    return mesh.build();
}

void add_wheels(Scene& scene, const Lorry& lorry, const LorryPose& pose, const mat4& ground) {
    const float spin = glm::degrees(pose.metres_driven / lorry_wheel_radius);
    for (const float side : both_sides) {
        for (const float axle : {front_axle, back_axle}) {
            const Placement hub{.at = {1.08f * side, lorry_wheel_radius, axle},
                                .yaw = axle == front_axle ? pose.steer : 0,
                                .pitch = spin,
                                .scale = {side, 1, 1}};
            add_part(scene, lorry.wheel, ground * hub.matrix());
        }
    }
}

void add_levers(Scene& scene, const Lorry& lorry, const LorryPose& pose, const mat4& sprung) {
    const Placement way{.at = way_lever_pivot, .pitch = 8 + 32 * pose.way_lever};
    const Placement brake{
        .at = brake_lever_pivot, .pitch = -45 * pose.brake_lever, .roll = -20 * pose.brake_lever};
    for (const float side : both_sides) {
        const mat4 flank = sprung * Placement{.scale = {side, 1, 1}}.matrix();
        add_part(scene, lorry.way_lever, flank * way.matrix());
        add_part(scene, lorry.brake_lever, flank * brake.matrix());
    }
}

void add_beacon(Scene& scene, const Lorry& lorry, float seconds, const mat4& sprung) {
    const float brightness = glm::clamp(2 * wave(seconds * 1.5f), 0.0f, 1.0f);
    const Placement roof{.at = {0, cab_roof + 0.08f, 2.15f}, .scale = vec3{1 + 0.15f * brightness}};
    add_part(scene, lorry.beacon, sprung * roof.matrix(),
             {.surface = benday::Surface::glowing,
              .flash = with_opacity(material::lamplight, brightness)});
}

} // namespace

Lorry make_lorry() {
    return {.cab = make_cab(),
            .body = make_lorry_body(),
            .wheel = make_lorry_wheel(),
            .beacon = make_beacon(),
            .way_lever = make_lever(palette::mint),
            .brake_lever = make_lever(material::bright_red)};
}

mat4 chassis_of(const LorryPose& pose) {
    const Placement ground{.at = pose.at, .yaw = pose.yaw};
    const Placement springs{
        .at = {0, 0.012f * wave(pose.seconds * 6), 0}, .pitch = pose.pitch, .roll = pose.roll};
    return ground.matrix() * springs.matrix();
}

void add_lorry(Scene& scene, const Lorry& lorry, const LorryPose& pose) {
    const mat4 ground = Placement{.at = pose.at, .yaw = pose.yaw}.matrix();
    const mat4 sprung = chassis_of(pose);
    const Placement bulge{.scale = vec3{1} + vec3{0.16f, 0.13f, 0} * pose.gulp};
    if (const StandIn* own = stand_in_for("lorry")) {
        add_part(scene, own->body, sprung * bulge.matrix());
        add_wheels(scene, *own, ground, {pose.metres_driven, pose.steer});
        add_levers(scene, lorry, pose, sprung);
        return;
    }
    add_part(scene, lorry.cab, sprung);
    add_part(scene, lorry.body, sprung * bulge.matrix());
    add_wheels(scene, lorry, pose, ground);
    add_levers(scene, lorry, pose, sprung);
    add_beacon(scene, lorry, pose.seconds, sprung);
}

} // namespace oddjobs::art
