#pragma once

#include "benday/render/internal/drawable.hpp"
#include "benday/render/internal/resource_cache.hpp"

namespace benday {

/// Keeps meshes in the driver. Small ones go into a pool, where things of different meshes share a
/// draw. Large, textured and much repeated ones are instanced.
class MeshStore {
public:
    explicit MeshStore(Device& device);

    /// Uploads what is new, and gives each thing that has triangles a row of the `ThingTable`. The
    /// result keeps the scene's order.
    std::vector<Drawable> gather(const Scene& scene);

    /// For a mesh that no thing has.
    InstancedMesh& instanced(const MeshRef& mesh);

    MeshPool& pool() {
        return pool_;
    }

private:
    struct StoredMesh {
        std::uint64_t serial = 0;
        std::size_t uses = 0;   ///< By this frame's things.
        std::size_t copies = 0; ///< Of those, the ones that have been placed.
        std::unique_ptr<PooledMesh> pooled;
        std::unique_ptr<InstancedMesh> instanced;
    };

    StoredMesh& stored(const MeshRef& mesh);
    bool belongs_in_pool(const Mesh& mesh, std::size_t uses) const;
    void place(Drawable& item, StoredMesh& kept);

    Device& device_;
    MeshPool pool_;
    ResourceCache<Mesh, StoredMesh> meshes_;
    std::uint64_t last_serial_ = 0;
};

} // namespace benday
