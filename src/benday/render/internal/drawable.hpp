#pragma once

#include "benday/render/internal/instanced_mesh.hpp"
#include "benday/render/internal/material_key.hpp"

namespace benday {

/// A thing, with all that is worked out about it once a frame.
struct Drawable {
    const Thing* thing = nullptr;
    Bounds bounds; ///< In the world.
    MaterialKey material;
    bool is_mirrored = false;

    /// Things with equal numbers have the same textures, skin and uniforms, and may share a draw.
    int inputs = 0;

    std::uint64_t mesh_serial = 0; ///< No other mesh has ever had this number.
    PooledMesh::Copy copy;         ///< Of an instanced mesh, only the row counts.

    /// One of these is set.
    const PooledMesh* pooled = nullptr;
    InstancedMesh* instanced = nullptr;
};

using Drawables = std::vector<const Drawable*>;
using DrawableSpan = std::span<const Drawable* const>;

} // namespace benday
