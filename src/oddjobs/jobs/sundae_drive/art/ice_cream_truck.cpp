#include "oddjobs/jobs/sundae_drive/art/ice_cream_truck.hpp"

#include "oddjobs/art/stand_ins.hpp"
#include "oddjobs/art/vehicle_parts.hpp"
#include "oddjobs/jobs/sundae_drive/art/ice_creams.hpp"
#include "oddjobs/jobs/sundae_drive/art/truck_body.hpp"
#include "oddjobs/jobs/sundae_drive/art/truck_fittings.hpp"
#include "oddjobs/jobs/sundae_drive/art/turning.hpp"

#include <glm/trigonometric.hpp>

namespace oddjobs::art {
namespace {

constexpr float truck_wheel_radius = 0.52f;

/// Each stripe ends in a scallop.
MeshRef make_truck_awning(const Livery& livery) {
    constexpr int stripes = 7;
    constexpr float drop = coachwork::eaves - coachwork::waist - 0.04f;
    constexpr float half = coachwork::hatch_length / stripes / 2;
    constexpr float x = -0.04f;
    MeshBuilder mesh;
    bool is_white = false;
    for (const float along : spread(stripes, coachwork::hatch_length)) {
        add_flap(mesh,
                 {{x, 0, along - half},
                  {x, 0.1f - drop, along - half},
                  {x, -drop, along - half / 2},
                  {x, -drop, along + half / 2},
                  {x, 0.1f - drop, along + half},
                  {x, 0, along + half}},
                 is_white ? palette::white : livery.trim);
        is_white = !is_white;
    }
    return mesh.build();
}

MeshRef make_truck_wheel() {
    MeshBuilder mesh;
    add_wheel(mesh, {}, truck_wheel_radius, 0.46f, 12);
    return mesh.build();
}

MeshRef make_roof_cone(const Livery& livery) {
    MeshBuilder mesh;
    add_giant_cone(mesh, livery.lower_scoop, livery.upper_scoop);
    return mesh.build();
}

MeshRef make_brake_lights() {
    constexpr Colour brake_red = rgb(0xff3030);
    constexpr Colour filament = rgb(0xffe2b0);
    constexpr vec2 lamp = coachwork::tail_lamp;
    MeshBuilder mesh;
    for (const float side : both_sides) {
        const auto behind =
            mesh.place({.at = {lamp.x * side, lamp.y, coachwork::tail - 4 * coat}, .yaw = 180});
        add_disc(mesh, {}, vec2{0.25f}, brake_red, 10);
        add_disc(mesh, {0, 0, coat}, vec2{0.12f}, filament, 10);
    }
    return mesh.build();
}

void add_truck_wheels(Scene& scene, const IceCreamTruck& truck, const IceCreamTruckPose& pose) {
    const mat4 chassis = pose.chassis();
    const float spin = glm::degrees(pose.metres_driven / truck_wheel_radius);
    for (const float end : both_sides) {
        for (const float side : both_sides) {
            const float steer = end > 0 ? pose.steer : 0;
            const Placement hub{.at = {1.07f * side, truck_wheel_radius, coachwork::axle * end},
                                .yaw = side > 0 ? steer : steer + 180,
                                .pitch = spin * side};
            add_part(scene, truck.wheel, chassis * hub.matrix());
        }
    }
}

} // namespace

mat4 IceCreamTruckPose::chassis() const {
    return Placement{.at = at, .yaw = yaw, .pitch = tilt, .roll = bank}.matrix();
}

mat4 IceCreamTruckPose::body() const {
    return chassis() * Placement{.at = {0, bounce, 0}, .pitch = pitch, .roll = roll}.matrix();
}

IceCreamTruck make_ice_cream_truck(const Livery& livery) {
    constexpr float own_light = 0.3f;
    IceCreamTruck truck{.body = lit_at_night(make_truck_body(livery), own_light),
                        .wheel = make_truck_wheel(),
                        .awning = lit_at_night(make_truck_awning(livery), own_light),
                        .cone = make_roof_cone(livery),
                        .brake_lights = make_brake_lights()};
    make_truck_fittings(truck, livery);
    return truck;
}

void add_ice_cream_truck(Scene& scene, const IceCreamTruck& truck, const IceCreamTruckPose& pose) {
    constexpr float open_degrees = 116;
    const mat4 body = pose.body();
    add_truck_fittings(scene, truck, pose);
    if (const StandIn* own = stand_in_for("ice-cream-truck")) {
        add_part(scene, own->body, body);
        add_wheels(scene, *own, pose.chassis(), {pose.metres_driven, pose.steer});
        return;
    }
    // The awning draws in as it lifts, so that it shades the hatch without hiding the roof.
    const Placement hinge{
        .at = {-coachwork::flank, coachwork::eaves - 0.03f, coachwork::hatch_middle},
        .roll = -open_degrees * pose.awning,
        .scale = {1, 1 - 0.25f * pose.awning, 1}};
    // The cone is on a spring, so it leans twice as far as the body.
    const Placement spring{.at = {0, coachwork::roof + 0.02f, -0.5f},
                           .pitch = 62 + pose.pitch,
                           .roll = pose.roll,
                           .scale = vec3{0.82f}};
    add_part(scene, truck.body, body);
    add_part(scene, truck.awning, body * hinge.matrix());
    add_part(scene, truck.cone, body * spring.matrix() * Placement{.yaw = pose.cone_turn}.matrix());
    add_truck_wheels(scene, truck, pose);
    if (pose.is_braking) {
        add_part(scene, truck.brake_lights, body, {.surface = benday::Surface::glowing});
    }
}

} // namespace oddjobs::art
