#pragma once

#include "oddjobs/jobs/wobble_league/art/breeds.hpp"

namespace oddjobs::art::animals {

/// The joints of a neck, from its root to the middle of the head, and the length between two.
constexpr std::size_t neck_joints = 8;
constexpr float neck_spacing = 0.38f;
constexpr vec3 neck_root{0, 1.07f, 0.38f};

/// A rig's measures.
struct Build {
    vec3 belly{}; ///< Its middle.
    vec3 girth{}; ///< Its radii.
    vec3 hip{};   ///< The left front one. Any others mirror it.
    int legs = 4;
    float leg_radius = 0.1f;
    float stride = 1; ///< Metres for each pair of steps.
    float neck_radius = 0.25f;
};

const Build& build_of(Rig rig);

/// On the ground, in a jersey of the team's colour.
void add_body(MeshBuilder& mesh, const Breed& breed, Colour team);

/// Upright from the origin, to be bent.
void add_neck(MeshBuilder& mesh, const Breed& breed, Colour team);

// Each about its own joint. The wing is the left one.
void add_leg(MeshBuilder& mesh, const Breed& breed);
void add_tail(MeshBuilder& mesh, const Breed& breed);
void add_wing(MeshBuilder& mesh, const Breed& breed);

} // namespace oddjobs::art::animals
