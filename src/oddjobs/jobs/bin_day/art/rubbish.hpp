#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

enum class BinLook { full, emptied, spilled };

/// The height of a bin's or a barrel's rim.
constexpr float bin_rim = 1.12f;

// A full bin is drawn larger than that and an emptied one smaller, so that work stands out.
constexpr float full_bin_scale = 1.12f;
constexpr float emptied_bin_scale = 0.9f;

constexpr Colour skip_yellow = rgb(0xffb42a);

/// What a colour becomes on something that has been emptied.
Colour faded(Colour colour);

/// A wheelie bin without its lid. `bulge` is the metres by which its sides swell.
void add_bin_body(MeshBuilder& mesh, Colour colour, float bulge);
/// `angle` is 0 when the lid is shut.
void add_bin_lid(MeshBuilder& mesh, Colour colour, float angle);

/// A wheelie bin about 1.3 m high.
MeshRef make_bin(BinLook look);

/// 2.2 m along x and 1.3 m along z, with a handle at each end.
MeshRef make_skip(bool full);

/// 0.6 m high.
MeshRef make_bucket(bool full);
void add_bucket(MeshBuilder& mesh, bool full);

/// About 1.6 m high, for drawing as `Surface::glowing`. It looks the same from front and back.
MeshRef make_flame();

/// That flame as it burns. `phase` is in seconds.
Thing flickering(const MeshRef& flame, vec3 at, float size, float phase);

/// A heap of boxes and bags 1.3 m wide.
MeshRef make_fire_pile(bool burnt);

} // namespace oddjobs::art
