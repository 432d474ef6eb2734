#include "oddjobs/jobs/sundae_drive/art/ice_cream_truck.hpp"

#include "oddjobs/art/stand_ins.hpp"
#include "oddjobs/art/vehicle_parts.hpp"
#include "oddjobs/jobs/sundae_drive/art/ice_creams.hpp"

#include <glm/trigonometric.hpp>

namespace oddjobs::art {
namespace {

constexpr float van_width = 2.36f;
constexpr float side_x = van_width / 2;
constexpr float tail = -2.6f;
constexpr float nose = 2.65f;
constexpr float sill = 0.5f;
constexpr float van_waist = 1.5f;
constexpr float eaves = 2.75f;
constexpr float roof = 3.1f;

constexpr float hatch_back = -1.6f;
constexpr float hatch_front = 0.6f;
constexpr float hatch_middle = (hatch_back + hatch_front) / 2;
constexpr float hatch_length = hatch_front - hatch_back;

constexpr float van_wheel_radius = 0.52f;
constexpr float axle = 1.7f;

constexpr vec2 tail_lamp{0.84f, 1.14f};

/// A piece of wall from the waist to the eaves.
void add_wall(MeshBuilder& mesh, float x, float thickness, float from, float to, Colour colour) {
    mesh.box({.at = {x, van_waist, (from + to) / 2},
              .size = {thickness, eaves - van_waist, to - from},
              .colour = colour});
}

void add_shell(MeshBuilder& mesh, const Livery& livery) {
    add_profile(mesh, {.width = van_width,
                       .outline = {{tail, sill},
                                   {nose, sill},
                                   {nose, 1.2f},
                                   {2.25f, van_waist},
                                   {tail, van_waist}},
                       .colour = livery.skirt});
    add_wall(mesh, 0, van_width, tail, hatch_back, livery.walls);
    add_wall(mesh, side_x - 0.4f, 0.8f, hatch_back, hatch_front, livery.walls);
    add_wall(mesh, 0, van_width, hatch_front, hatch_front + 0.2f, livery.walls);
    mesh.box({.at = {0, eaves, -0.25f},
              .size = {van_width, roof - eaves, 4.7f},
              .colour = livery.walls,
              .top_scale = {0.86f, 0.93f}});
    mesh.box({.at = {0, eaves - 0.03f, -0.25f},
              .size = {van_width + 0.08f, 0.1f, 4.78f},
              .colour = livery.trim,
              .finish = Finish::plain});
    for (const float end : {tail - 0.06f, nose}) {
        mesh.box({.at = {0, 0.42f, end}, .size = {2.5f, 0.27f, 0.32f}, .colour = livery.trim});
    }
}

/// Its side windows are wound down, so that the driver shows.
void add_cab(MeshBuilder& mesh, const Livery& livery) {
    constexpr vec2 foot{2.2f, van_waist};
    constexpr vec2 head{1.95f, eaves};
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_profile(mesh, {.x = side_x - 0.08f,
                           .width = 0.16f,
                           .outline = {foot - vec2{0.2f, 0}, foot, head, head - vec2{0.2f, 0}},
                           .colour = livery.walls});
        mesh.box({.at = {side_x + 0.16f, 1.75f, 1.95f},
                  .size = {0.28f, 0.4f, 0.1f},
                  .colour = livery.trim,
                  .finish = Finish::plain});
    }
    mesh.face({{-side_x, foot.y, foot.x - coat},
               {side_x, foot.y, foot.x - coat},
               {side_x, head.y, head.x - coat},
               {-side_x, head.y, head.x - coat}},
              palette::glass);
    add_radiator(mesh, {0, 0.95f, nose}, van_width);

    const auto aimed = mesh.place({.at = truck_loudspeaker, .pitch = 80});
    mesh.lathe({.profile = {{0.08f, -0.4f}, {0.12f, -0.05f}, {0.28f, 0.2f}},
                .colour = livery.trim,
                .finish = Finish::plain,
                .sides = 7});
}

/// A painted cone on a wall that faces +z.
void add_painted_cone(MeshBuilder& mesh, vec2 at, float size, Colour scoop) {
    const auto placed = mesh.place({.at = {at, 2 * coat}, .scale = {size, size, 1}});
    mesh.face({{0, -0.5f, 0}, {0.22f, 0.1f, 0}, {-0.22f, 0.1f, 0}}, material::cardboard);
    add_disc(mesh, {0, 0.22f, coat}, vec2{0.27f}, scoop);
}

/// What the chase camera sees most.
void add_back(MeshBuilder& mesh, const Livery& livery) {
    const auto behind = mesh.place({.at = {0, 0, tail - coat}, .yaw = 180});
    for (const float side : both_sides) {
        const vec3 window{0.47f * side, 2.16f, coat};
        mesh.panel(window - vec3{0, 0, coat}, {0.9f, 0.88f}, livery.trim);
        mesh.panel(window, {0.78f, 0.76f}, palette::glass);
        add_stroke(mesh, {window.x - 0.24f, 1.9f}, {window.x + 0.04f, 2.44f}, 0.11f, 2 * coat,
                   material::glint);
        add_disc(mesh, {tail_lamp.x * side, tail_lamp.y, 0}, vec2{0.23f}, palette::white, 10);
        add_disc(mesh, {tail_lamp.x * side, tail_lamp.y, coat}, vec2{0.18f}, rgb(0xd83a58), 10);
        mesh.panel({0.14f * side, 1.6f, 0}, {0.16f, 0.05f}, material::rubber);
    }
    mesh.panel({0, 0.88f, 0}, {0.7f, 0.24f}, palette::paper);
    mesh.panel({0, 0.88f, coat}, {0.5f, 0.07f}, palette::smoke);
    for (const float x : spread(3, 0.9f)) {
        add_disc(mesh, {x, 1.25f, 0}, vec2{0.1f}, x == 0 ? livery.trim : livery.walls);
    }
}

void add_flanks(MeshBuilder& mesh, const Livery& livery) {
    for (const float side : both_sides) {
        // Seen from outside, x runs toward the tail on the left and toward the nose on the right.
        const auto flank = mesh.place({.at = {(side_x + coat) * side, 0, 0}, .yaw = 90 * side});
        const auto toward_nose = mesh.place({.scale = {-side, 1, 1}});
        for (const float along : spread(9, 4.68f)) {
            const float drip = 0.22f + 0.07f * wave(along * 0.7f);
            add_disc(mesh, {along - 0.26f, van_waist - drip / 2, 0}, {0.28f, drip}, livery.walls);
        }
        for (const float end : both_sides) {
            add_disc(mesh, {axle * end, 0.72f, coat}, {0.68f, 0.48f}, darker(livery.skirt, 0.5f),
                     10);
        }
        add_painted_cone(mesh, {-2.1f, 2.12f}, 0.95f, livery.upper_scoop);
        if (side > 0) {
            mesh.panel({hatch_middle, 2.15f, 0}, {hatch_length - 0.2f, 0.85f}, palette::glass);
        }
    }
}

void add_counter(MeshBuilder& mesh, const Livery& livery) {
    mesh.box({.at = {-side_x, van_waist, hatch_middle},
              .size = {0.36f, 0.08f, hatch_length + 0.1f},
              .colour = livery.trim,
              .finish = Finish::plain});
    const auto menu = mesh.place({.at = {side_x - 0.8f - coat, 2.15f, hatch_middle}, .yaw = -90});
    mesh.panel({}, {hatch_length, 1.2f}, darker(livery.skirt, 0.35f));
    add_painted_cone(mesh, {-0.7f, 0}, 0.7f, livery.lower_scoop);
    add_painted_cone(mesh, {0.7f, 0}, 0.7f, livery.upper_scoop);
}

void add_deck(MeshBuilder& mesh, const Livery& livery) {
    constexpr float rail = 0.42f;
    constexpr std::array corners{vec3{0.92f, roof, 0.35f}, vec3{0.92f, roof, -2.35f},
                                 vec3{-0.92f, roof, -2.35f}, vec3{-0.92f, roof, 0.35f}};
    const auto add_bar = [&](vec3 from, vec3 to) {
        mesh.rod({.from = from,
                  .to = to,
                  .radius = 0.05f,
                  .colour = livery.trim,
                  .finish = Finish::plain,
                  .sides = 4});
    };
    mesh.patch(benday::rectangle_points({-0.92f, -2.35f}, {0.92f, 0.35f}), roof + coat,
               lighter(livery.skirt, 0.45f));
    vec3 last = corners.back();
    for (const vec3 corner : corners) {
        add_bar(corner, corner + vec3{0, rail, 0});
        add_bar(last + vec3{0, rail, 0}, corner + vec3{0, rail, 0});
        last = corner;
    }
}

MeshRef make_body(const Livery& livery) {
    MeshBuilder mesh;
    add_shell(mesh, livery);
    add_cab(mesh, livery);
    add_back(mesh, livery);
    add_flanks(mesh, livery);
    add_counter(mesh, livery);
    add_deck(mesh, livery);
    return mesh.build();
}

MeshRef make_awning(const Livery& livery) {
    constexpr int stripes = 7;
    constexpr float drop = eaves - van_waist - 0.12f;
    MeshBuilder mesh;
    bool is_white = false;
    for (const float along : spread(stripes, hatch_length)) {
        mesh.box({.at = {-0.03f, -drop, along},
                  .size = {0.05f, drop, hatch_length / stripes},
                  .colour = is_white ? palette::white : livery.trim});
        is_white = !is_white;
    }
    return mesh.build();
}

MeshRef make_van_wheel() {
    MeshBuilder mesh;
    add_wheel(mesh, {}, van_wheel_radius, 0.46f, 12);
    return mesh.build();
}

MeshRef make_cone(const Livery& livery) {
    MeshBuilder mesh;
    add_giant_cone(mesh, livery.lower_scoop, livery.upper_scoop);
    return mesh.build();
}

MeshRef make_brake_lights() {
    MeshBuilder mesh;
    for (const float side : both_sides) {
        const auto lamp =
            mesh.place({.at = {tail_lamp.x * side, tail_lamp.y, tail - 3 * coat}, .yaw = 180});
        add_disc(mesh, {}, vec2{0.25f}, rgb(0xff3030), 10);
        add_disc(mesh, {0, 0, coat}, vec2{0.12f}, rgb(0xffe2b0), 10);
    }
    return mesh.build();
}

void add_wheels(Scene& scene, const IceCreamTruck& truck, const IceCreamTruckPose& pose) {
    const mat4 chassis = Placement{.at = pose.at, .yaw = pose.yaw}.matrix();
    const float spin = glm::degrees(pose.metres_driven / van_wheel_radius);
    for (const float end : both_sides) {
        for (const float side : both_sides) {
            const float steer = end > 0 ? pose.steer : 0;
            const Placement hub{.at = {1.07f * side, van_wheel_radius, axle * end},
                                .yaw = side > 0 ? steer : steer + 180,
                                .pitch = spin * side};
            add_part(scene, truck.wheel, chassis * hub.matrix());
        }
    }
}

} // namespace

mat4 IceCreamTruckPose::body() const {
    const Placement sprung{.at = at + vec3{0, bounce, 0}, .yaw = yaw, .pitch = pitch, .roll = roll};
    return sprung.matrix();
}

IceCreamTruck make_ice_cream_truck(const Livery& livery) {
    return {.body = make_body(livery),
            .wheel = make_van_wheel(),
            .awning = make_awning(livery),
            .cone = make_cone(livery),
            .brake_lights = make_brake_lights()};
}

void add_ice_cream_truck(Scene& scene, const IceCreamTruck& truck, const IceCreamTruckPose& pose) {
    constexpr float open_degrees = 122;
    const mat4 body = pose.body();
    if (const StandIn* own = stand_in_for("ice-cream-truck")) {
        const mat4 ground = Placement{.at = pose.at, .yaw = pose.yaw}.matrix();
        add_part(scene, own->body, body);
        add_wheels(scene, *own, ground, {pose.metres_driven, pose.steer});
        return;
    }
    const Placement hinge{.at = {-side_x, eaves - 0.03f, hatch_middle},
                          .roll = -open_degrees * pose.awning};
    // The cone is on a spring, so it leans twice as far as the body.
    const Placement spring{.at = {0, roof - 0.05f, 1.3f}, .pitch = pose.pitch, .roll = pose.roll};
    add_part(scene, truck.body, body);
    add_part(scene, truck.awning, body * hinge.matrix());
    add_part(scene, truck.cone, body * spring.matrix() * Placement{.yaw = pose.cone_turn}.matrix());
    add_wheels(scene, truck, pose);
    if (pose.is_braking) {
        add_part(scene, truck.brake_lights, body, {.surface = benday::Surface::glowing});
    }
}

} // namespace oddjobs::art
