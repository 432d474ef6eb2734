#pragma once

#include "benday/render/internal/batcher.hpp"
#include "benday/render/internal/mesh_store.hpp"
#include "benday/render/internal/pass_timer.hpp"
#include "benday/render/internal/program_cache.hpp"
#include "benday/render/internal/texture_cache.hpp"
#include "benday/render/internal/thing_table.hpp"

namespace benday {

/// The device, and what all passes keep in it.
struct Gpu {
    /// Drops what is no longer in use, and uploads the scene's things. They last until the next
    /// call.
    std::span<const Drawable> begin_frame(const Scene& scene);

    Device device;
    ProgramCache programs{device};
    TextureCache textures{device};
    MeshStore meshes{device};
    Batcher batcher{device, meshes.pool()};
    ThingTable table;
    Buffer view_block;
    Buffer joints_block;
    PassTimer timer;
    std::vector<Drawable> drawables;
};

} // namespace benday
