#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

struct Livery {
    Colour skirt; ///< Below the waist.
    Colour walls;
    Colour trim; ///< Bumpers, rails and the awning's stripes.
    Colour lower_scoop;
    Colour upper_scoop;
};

/// Mint, strawberry, sunset, midnight, panda and gold.
inline constexpr std::array<Livery, 6> liveries{{
    {rgb(0x7fe6c8), rgb(0xfff6f2), rgb(0xff7fb5), rgb(0x8af2c4), rgb(0xff8fc0)},
    {rgb(0xff7fa8), rgb(0xffeef2), rgb(0xe83c5c), rgb(0xfff2d8), rgb(0xff7fa8)},
    {rgb(0xff7a4a), rgb(0xffdf94), rgb(0xa85ad8), rgb(0xffb43c), rgb(0xff6a7c)},
    {rgb(0x35307c), rgb(0x5a55b8), rgb(0xffdf5e), rgb(0x9aa8ff), rgb(0xfff2a8)},
    {rgb(0x3c3852), rgb(0xffffff), rgb(0x6cc85a), rgb(0x4a4460), rgb(0xffffff)},
    {rgb(0xf0a81e), rgb(0xffe27a), rgb(0xfffaf0), rgb(0x9a5a3c), rgb(0xffd23f)},
}};

/// 5.6 m long and 2.5 m wide about the origin, with its hatch on the right.
struct IceCreamTruck {
    MeshRef body;
    MeshRef wheel;
    MeshRef awning; ///< Hangs from its hinge, and shuts the hatch.
    MeshRef cone;
    MeshRef brake_lights;
    MeshRef cannon; ///< About its pivot.
    MeshRef cannon_mount;
    MeshRef megaphone; ///< About its foot.
    MeshRef rockets;
    MeshRef flame; ///< Runs 1 m along -z.
};

// Where the crew stand in its body.
constexpr vec3 truck_cab{0.45f, 0.72f, 1.25f};
inline constexpr std::array<vec3, 2> truck_hatch_places{vec3{-0.68f, 0.72f, 0.28f},
                                                        vec3{-0.68f, 0.72f, -0.74f}};
inline constexpr std::array truck_deck{vec3{0.55f, 2.2f, -1.95f}, vec3{-0.55f, 2.2f, -1.95f},
                                       vec3{0.7f, 2.2f, 0.75f}, vec3{-0.7f, 2.2f, 0.75f}};

/// Where the sundae glass stands, on a tray behind the back doors.
constexpr vec3 truck_tower_place{0, 0.72f, -3.18f};

/// Where the jingle comes from.
constexpr vec3 truck_loudspeaker{-0.8f, 3.3f, 1.9f};

/// Where a cone leaves the cannon.
constexpr vec3 truck_muzzle{0.72f, 3.7f, 2.5f};

struct IceCreamTruckPose {
    vec3 at{};
    float yaw = 0;
    float roll = 0;  ///< Of the body on its springs. Positive leans it to the right.
    float pitch = 0; ///< Positive dips the nose.
    float bounce = 0;
    float steer = 0; ///< Degrees to the left.
    float metres_driven = 0;
    float awning = 0; ///< From 0, shut, to 1, open.
    float cone_turn = 0;
    bool is_braking = false;
    bool has_cannon = false;
    bool has_megaphone = false;
    bool has_turbo = false;
    float turbo = 0;  ///< From 0 to 1: the length of the rockets' flames.
    float recoil = 0; ///< From 0 to 1, of the cannon.
    float shout = 0;  ///< From 0 to 1: how far the megaphone swells.
    float tilt = 0;   ///< Degrees, of the whole truck with its wheels. Positive dips the nose.
    float bank = 0;   ///< The same. Positive leans it to the right.

    /// Of the whole truck, under its springs.
    mat4 chassis() const;

    /// Of what rides on the springs.
    mat4 body() const;
};

IceCreamTruck make_ice_cream_truck(const Livery& livery);
void add_ice_cream_truck(Scene& scene, const IceCreamTruck& truck, const IceCreamTruckPose& pose);

} // namespace oddjobs::art
