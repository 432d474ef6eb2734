// A robot whose feet find the ground, and whose legs reach them by inverse kinematics. WASD steers
// it.

#include "benday/app/app.hpp"
#include "benday/core/clock.hpp"
#include "benday/geometry/limb.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "benday/scene/bending.hpp"
#include "benday/scene/strider.hpp"

#include <cmath>

using namespace benday;

namespace {

constexpr int bones = 5;
constexpr float bone_metres = 1.15f;
constexpr float hip_height = 3.6f;
constexpr float half_field = 34;

float height_at(vec2 place) {
    return 0.7f * std::sin(0.35f * place.x) * std::cos(0.3f * place.y);
}

vec3 on_hills(vec2 place) {
    return raised(place, height_at(place));
}

MeshRef make_hills() {
    constexpr int side = 34;
    constexpr float cell = 2 * half_field / side;
    MeshBuilder mesh;
    for (int index = 0; index < side * side; ++index) {
        const ivec2 square{index % side, index / side};
        const vec2 corner = vec2{square} * cell - half_field;
        const Colour colour = (square.x + square.y) % 2 == 0 ? rgb(0x8fd05a) : rgb(0x7fc24e);
        mesh.face({on_hills(corner), on_hills(corner + vec2{0, cell}), on_hills(corner + cell),
                   on_hills(corner + vec2{cell, 0})},
                  colour);
    }
    return mesh.build();
}

/// Upright, with rings enough to bend smoothly.
MeshRef make_leg() {
    std::vector<vec2> profile;
    for (int ring = 0; ring <= 3 * bones; ++ring) {
        profile.emplace_back(0.2f, bone_metres * static_cast<float>(ring) / 3);
    }
    MeshBuilder mesh;
    mesh.lathe({.profile = profile, .colour = rgb(0xfff4dc), .sides = 8});
    mesh.ball({.at = {0, bones * bone_metres, 0}, .radii = vec3{0.42f}, .colour = rgb(0x2f9bff)});
    return mesh.build();
}

MeshRef make_body() {
    MeshBuilder mesh;
    mesh.ball({.radii = {1.3f, 1, 1.3f}, .colour = rgb(0xff5a3c), .sides = 16});
    mesh.ball({.at = {0, 0.2f, 1.1f}, .radii = vec3{0.5f}, .colour = rgb(0xffffff)});
    mesh.ball({.at = {0, 0.2f, 1.5f}, .radii = vec3{0.2f}, .colour = ink_colour});
    return mesh.build();
}

class Robot {
public:
    /// With the stick at rest it walks in a circle.
    void tick(const Controls& controls) {
        const vec2 stick{controls.x, -controls.y};
        const vec2 wanted = direction_of(stick, facing_ + 0.2f * right_of(facing_));
        facing_ = direction_of(glm::mix(facing_, wanted, 0.05f));
        place_ = limited(place_ + facing_ * (2.4f * seconds_per_tick), half_field / 2);
        feet_.follow(body(), facing_);
    }

    vec3 body() const {
        return on_hills(place_) + vec3{0, hip_height, 0};
    }

    void draw(Scene& scene) const {
        scene.things.push_back(
            {body_mesh_, Placement{.at = body(), .yaw = yaw_toward(facing_)}.matrix()});
        const std::vector<Bone> leg(bones, {.length = bone_metres});
        for (const Strider::Foot& foot : feet_.feet()) {
            std::array<vec3, bones + 1> joints{};
            solve_limb(leg, {.root = body(), .target = foot.at + vec3{0, 0.3f, 0}}, joints);
            scene.things.push_back({.mesh = leg_mesh_, .bend = bend_along(joints, bone_metres)});
        }
    }

private:
    /// A game would cast this at its own scenery, with `Rigids::cast` or a `RayTarget`.
    static std::optional<vec3> find_ground(vec3 /*from*/, vec3 to) {
        return on_hills(on_ground(to));
    }

    vec2 place_{};
    vec2 facing_{1, 0};
    Strider feet_{
        {.stance = {{-2.2f, 2}, {2.2f, 2}, {-2.2f, -2}, {2.2f, -2}}, .step_seconds = 0.16f},
        find_ground,
        body(),
        facing_};
    MeshRef body_mesh_ = make_body();
    MeshRef leg_mesh_ = make_leg();
};

void walk(App& app, const Words& /*words*/) {
    const MeshRef hills = make_hills();
    Robot robot;
    const auto draw = [&](const Frame& frame) {
        Scene& scene = frame.scene;
        const Orbit orbit{
            .target = raised(on_ground(robot.body()), 1.5f), .distance = 26, .pitch = 42};
        scene.viewports.push_back({.camera = {.eye = orbit.eye(), .target = orbit.target},
                                   .area = scene.whole(),
                                   .background = rgb(0x8fdcf0)});
        scene.things.push_back({.mesh = hills, .surface = Surface::ground});
        robot.draw(scene);
    };
    app.run([&] { robot.tick(app.devices().take_controls(left_keys)); }, draw);
}

} // namespace

int main(int argc, char** argv) {
    return run_app({.title = "A walker"}, argc, argv, walk);
}
