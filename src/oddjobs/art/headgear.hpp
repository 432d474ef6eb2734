#pragma once

#include "oddjobs/art/people.hpp"

namespace oddjobs::art {

constexpr float head_radius = 0.47f;

/// Hair and hat, about the middle of the head.
void add_headgear(MeshBuilder& mesh, const Outfit& outfit);

/// Places flat features on the head, so many degrees to its left and above its equator.
MeshBuilder::Scope on_face(MeshBuilder& mesh, float left, float up);

/// Hair or a hat's crown, which covers the head above its equator.
void add_dome(MeshBuilder& mesh, float brow, float top, Colour colour);

/// A hood or a helmet, which covers all of the head but the face.
void add_shell(MeshBuilder& mesh, float radius, Colour colour);

void add_hair(MeshBuilder& mesh, Colour colour);
void add_tuft(MeshBuilder& mesh, vec3 at, float radius, Colour colour);

/// A cone whose `size` is its radius and its length.
void add_horn(MeshBuilder& mesh, const Placement& root, vec2 size, Colour colour);

} // namespace oddjobs::art
