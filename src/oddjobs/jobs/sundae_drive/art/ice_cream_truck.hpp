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
};

// Where the crew stand in its body.
constexpr vec3 truck_cab{0.45f, 0.72f, 1.25f};
constexpr vec3 truck_hatch{-0.72f, 0.72f, -0.5f};
inline constexpr std::array truck_deck{vec3{0.35f, 3.12f, -0.45f}, vec3{-0.35f, 3.12f, -1.8f}};

/// Where the jingle comes from.
constexpr vec3 truck_loudspeaker{-0.8f, 3.4f, 1.9f};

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

    /// Of what rides on the springs.
    mat4 body() const;
};

IceCreamTruck make_ice_cream_truck(const Livery& livery);
void add_ice_cream_truck(Scene& scene, const IceCreamTruck& truck, const IceCreamTruckPose& pose);

} // namespace oddjobs::art
