#include "oddjobs/jobs/sundae_drive/art/truck_fittings.hpp"

#include "oddjobs/jobs/sundae_drive/art/truck_body.hpp"
#include "oddjobs/jobs/sundae_drive/art/turning.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour fitting_brass = rgb(0xffc633);
constexpr Colour cannon_blue = rgb(0x4a7cf0);
constexpr Colour rocket_red = rgb(0xf5404f);
constexpr Colour flame_core = rgb(0xfff8c8);
constexpr Colour flame_edge = rgb(0xff5a3c);

constexpr vec3 cannon_pivot{0.72f, 3.38f, 1.45f};
constexpr float cannon_elevation = 17;
constexpr vec3 megaphone_foot{-0.8f, coachwork::roof, 1.45f};

/// The mouth of the left rocket.
constexpr vec3 rocket_mouth{0.95f, 0.8f, -3.3f};

MeshRef make_cannon_barrel(const Livery& livery) {
    MeshBuilder mesh;
    {
        const auto forward = mesh.place({.pitch = 90});
        add_turning(mesh, {.profile = {{0, -0.55f},
                                       {0.26f, -0.42f},
                                       {0.31f, -0.1f},
                                       {0.27f, 0.15f},
                                       {0.2f, 0.8f},
                                       {0.31f, 1.05f},
                                       {0, 0.85f}},
                           .colours = {cannon_blue, cannon_blue, fitting_brass, cannon_blue,
                                       fitting_brass, material::throat},
                           .sides = 9,
                           .finish = Finish::inked});
    }
    add_bead(mesh, {0, 0, 0.98f}, vec3{0.18f}, livery.upper_scoop, 6);
    return mesh.build();
}

MeshRef make_cannon_mount() {
    MeshBuilder mesh;
    mesh.box({.at = {cannon_pivot.x, coachwork::roof, cannon_pivot.z},
              .size = {0.56f, 0.3f, 0.7f},
              .colour = material::charcoal,
              .finish = Finish::plain,
              .top_scale = {0.9f, 0.4f}});
    return mesh.build();
}

/// It swallows the small loudspeaker that the truck starts with.
MeshRef make_megaphone_horn() {
    MeshBuilder mesh;
    add_taper(mesh, {}, {0, 0.4f, -0.1f}, {0.14f, 0.07f}, material::charcoal, 4);
    const auto forward = mesh.place({.at = {0, 0.32f, 0}, .yaw = -8, .pitch = 78});
    add_turning(mesh, {.profile = {{0, -0.62f},
                                   {0.2f, -0.45f},
                                   {0.14f, -0.2f},
                                   {0.3f, 0.42f},
                                   {0.56f, 0.75f},
                                   {0.2f, 0.58f},
                                   {0, 0.56f}},
                       .colours = {rocket_red, rocket_red, fitting_brass, fitting_brass,
                                   palette::orange, material::throat},
                       .sides = 10,
                       .finish = Finish::inked});
    return mesh.build();
}

MeshRef make_rocket_pair() {
    MeshBuilder mesh;
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        const auto backward = mesh.place({.at = rocket_mouth, .pitch = -90});
        add_turning(
            mesh, {.profile =
                       {{0.22f, -0.75f}, {0.27f, -0.45f}, {0.17f, -0.22f}, {0.27f, 0}, {0, -0.12f}},
                   .colours = {palette::white, rocket_red, material::steel, material::throat},
                   .sides = 8});
        add_flap(mesh, {{0.2f, -0.7f, 0}, {0.52f, -0.15f, 0.12f}, {0.18f, -0.3f, 0}}, rocket_red);
    }
    return mesh.build();
}

MeshRef make_rocket_flame() {
    MeshBuilder mesh;
    {
        const auto backward = mesh.place({.pitch = -90});
        add_turning(mesh, {.profile = {{0.18f, -0.03f}, {0.32f, 0.2f}, {0.2f, 0.55f}, {0, 1}},
                           .colours = {flame_core, palette::yellow, flame_edge},
                           .sides = 8,
                           .shape = [](vec3 point, int ring, int side) {
                               const bool is_tongue = ring > 0 && ring < 3 && side % 2 == 0;
                               return point + vec3{0, is_tongue ? 0.16f : 0, 0};
                           }});
    }
    return mesh.build();
}

} // namespace

void make_truck_fittings(IceCreamTruck& truck, const Livery& livery) {
    truck.cannon = make_cannon_barrel(livery);
    truck.cannon_mount = make_cannon_mount();
    truck.megaphone = make_megaphone_horn();
    truck.rockets = make_rocket_pair();
    truck.flame = make_rocket_flame();
}

void add_truck_fittings(Scene& scene, const IceCreamTruck& truck, const IceCreamTruckPose& pose) {
    const mat4 body = pose.body();
    if (pose.has_cannon) {
        const Placement kicked{.at = cannon_pivot - vec3{0, 0, 0.35f * pose.recoil},
                               .pitch = -cannon_elevation - 14 * pose.recoil,
                               .scale = vec3{1} + vec3{0.25f, 0.25f, -0.25f} * pose.recoil};
        add_part(scene, truck.cannon_mount, body);
        add_part(scene, truck.cannon, body * kicked.matrix());
    }
    if (pose.has_megaphone) {
        const Placement swollen{.at = megaphone_foot,
                                .scale = vec3{1} + vec3{0.5f, 0.5f, 0.25f} * pose.shout};
        add_part(scene, truck.megaphone, body * swollen.matrix());
    }
    if (!pose.has_turbo) {
        return;
    }
    add_part(scene, truck.rockets, body);
    if (pose.turbo <= 0) {
        return;
    }
    for (const float side : both_sides) {
        const float flicker = 1 + 0.18f * wave(0.7f * pose.metres_driven + 0.25f * side);
        const Placement jet{.at = rocket_mouth * vec3{side, 1, 1},
                            .roll = 130 * pose.metres_driven,
                            .scale = {vec2{0.6f + 0.4f * pose.turbo}, 2.2f * pose.turbo * flicker}};
        add_part(scene, truck.flame, body * jet.matrix(), {.surface = benday::Surface::glowing});
    }
}

} // namespace oddjobs::art
