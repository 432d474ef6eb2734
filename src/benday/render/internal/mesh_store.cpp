#include "benday/render/internal/mesh_store.hpp"

#include <glm/matrix.hpp>

namespace benday {
namespace {

/// Numbers the different sets of inputs in the order in which they come, which unlike their
/// addresses is the same in every run.
class InputNumbers {
public:
    int number_of(const Thing& thing) {
        const Inputs inputs{
            thing.texture.get(),  thing.optics.get(),        thing.skin.get(),
            thing.lightmap.get(), thing.occlusion.get(),     thing.paint.get(),
            thing.material.get(), thing.vertex_shader.get(), thing.maps ? &thing : nullptr};
        if (inputs == Inputs{}) {
            return 0;
        }
        return numbers_.try_emplace(inputs, static_cast<int>(numbers_.size()) + 1).first->second;
    }

private:
    using Inputs = std::array<const void*, 9>;

    std::map<Inputs, int> numbers_;
};

} // namespace

MeshStore::MeshStore(Device& device) : device_(device), pool_(device) {}

std::vector<Drawable> MeshStore::gather(const Scene& scene) {
    meshes_.sweep();
    InputNumbers inputs;
    std::vector<Drawable> items;
    std::vector<StoredMesh*> kept;
    items.reserve(scene.things.size());
    for (const Thing& thing : scene.things) {
        BENDAY_ASSERT(thing.mesh != nullptr);
        if (thing.mesh->indices.empty()) {
            continue;
        }
        kept.push_back(&stored(thing.mesh));
        kept.back()->uses = 0;
        kept.back()->copies = 0;
        items.push_back({.thing = &thing,
                         .bounds = bounds_in_world(thing),
                         .material = MaterialKey::of(scene, thing),
                         .is_mirrored = glm::determinant(glm::mat3{thing.transform}) < 0,
                         .inputs = inputs.number_of(thing),
                         .mesh_serial = kept.back()->serial});
    }
    for (StoredMesh* mesh : kept) {
        ++mesh->uses;
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
        place(items[index], *kept[index]);
    }
    std::size_t next_row = pool_.rows.end();
    for (Drawable& item : items) {
        if (item.instanced) {
            item.copy.row = next_row++;
        }
    }
    return items;
}

InstancedMesh& MeshStore::instanced(const MeshRef& mesh) {
    std::unique_ptr<InstancedMesh>& made = stored(mesh).instanced;
    if (!made) {
        made = std::make_unique<InstancedMesh>(device_, *mesh);
    }
    return *made;
}

MeshStore::StoredMesh& MeshStore::stored(const MeshRef& mesh) {
    return meshes_.get(mesh, [&] { return StoredMesh{++last_serial_}; });
}

bool MeshStore::belongs_in_pool(const Mesh& mesh, std::size_t uses) const {
    // A pooled triangle costs the processor a little in each pass. That beats a draw of its own on
    // a graphics card only in a small mesh, but in software it nearly always pays.
    constexpr std::size_t most_on_a_card = 2000;
    constexpr std::size_t most_in_software = 200'000;
    constexpr std::size_t most_repeated = 8000;
    const std::size_t triangles = mesh.indices.size() / 3;
    const bool is_software = device_.capabilities().is_software;
    return PooledMesh::can_hold(mesh) && triangles * (uses - 1) <= most_repeated &&
           triangles <= (is_software ? most_in_software : most_on_a_card);
}

void MeshStore::place(Drawable& item, StoredMesh& kept) {
    const Mesh& mesh = *item.thing->mesh;
    if (belongs_in_pool(mesh, kept.uses)) {
        if (!kept.pooled) {
            kept.pooled = std::make_unique<PooledMesh>(pool_, mesh);
        }
        item.pooled = kept.pooled.get();
        item.copy = kept.pooled->copy(kept.copies++, mesh);
    } else {
        item.instanced = &instanced(item.thing->mesh);
    }
}

} // namespace benday
