#pragma once

#include "benday/assets/internal/assimp_import.hpp"

namespace benday {

/// The joints of one node's meshes.
struct AssimpSkin {
    /// Its number in the skin. It is added if it is new.
    std::uint16_t joint_for(int node, const glm::mat4& inverse_bind);

    int own_node = 0; ///< It holds the vertices that no bone pulls.
    std::vector<int> joints;
    std::vector<glm::mat4> inverse_binds;
};

/// With no material, and no indices if the mesh has no triangles.
tinygltf::Primitive convert_mesh(ModelSource& source, const aiMesh& mesh);

/// Adds the mesh's joints and weights to its primitive. `nodes` gives the glTF node for each name.
void convert_bones(Gltf& gltf, const aiMesh& mesh, const std::map<std::string, int>& nodes,
                   AssimpSkin& skin, tinygltf::Primitive& primitive);

} // namespace benday
