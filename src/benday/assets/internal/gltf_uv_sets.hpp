#pragma once

#include "benday/assets/internal/gltf.hpp"

namespace benday {

/// Moves each UV set from `TEXCOORD_1` on up by one, and has the materials follow, so that the
/// first can be written over. A set that only an occlusion map uses is left to be.
void free_second_uv_set(Gltf& gltf);

} // namespace benday
