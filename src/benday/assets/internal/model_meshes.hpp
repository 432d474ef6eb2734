#pragma once

#include "benday/assets/internal/model_materials.hpp"

namespace benday {

/// It reads no vertex. Points and lines have none.
std::size_t count_triangles(const Gltf& gltf, const tinygltf::Primitive& primitive);

/// Throws `Error` if its data is damaged.
ModelMesh read_mesh(ModelSource& source, ModelMaterials& materials, const tinygltf::Mesh& mesh);

/// Fills in a mesh's influences and the piece's joints, if the primitive is skinned. The piece must
/// have its origins and morph targets.
void read_influences(const Gltf& gltf, const tinygltf::Primitive& primitive, ModelPiece& piece,
                     Mesh& mesh);

/// A mesh that is to get a hull.
struct HullPiece {
    Mesh* mesh = nullptr;
    bool is_deformed = false; ///< Its hull keeps the mesh's own vertices, to move as they do.
};

/// Gives each mesh its share of the hull of them all, so that no line shows where they meet.
/// They must have the same bounds.
void share_hull(std::span<const HullPiece> pieces);

} // namespace benday
