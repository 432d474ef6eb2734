#include "benday/assets/internal/assimp_meshes.hpp"

#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace benday {
namespace {

std::vector<vec3> vectors_of(const aiVector3D* first, unsigned count) {
    std::vector<vec3> vectors;
    vectors.reserve(count);
    for (const aiVector3D& vector : std::span(first, count)) {
        vectors.push_back(to_glm(vector));
    }
    return vectors;
}

Indices triangles_of(ModelSource& source, const aiMesh& mesh) {
    Indices corners;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 3) {
            corners.insert(corners.end(), face.mIndices, face.mIndices + 3);
        } else {
            source.note("its points and lines are skipped");
        }
    }
    return corners;
}

/// glTF wants them all of unit length. A mesh with many that have none is left with flat faces.
std::vector<vec3> unit_normals(const aiMesh& mesh, const Indices& corners) {
    if (!mesh.HasNormals()) {
        return {};
    }
    std::vector<vec3> normals(mesh.mNumVertices, vec3{0, 1, 0});
    std::size_t faulty = 0;
    for (const std::uint32_t index : corners) {
        const vec3 normal = to_glm(mesh.mNormals[std::min(index, mesh.mNumVertices - 1)]);
        if (index < normals.size() && std::isnormal(glm::length(normal))) {
            normals[index] = glm::normalize(normal);
        } else {
            ++faulty;
        }
    }
    constexpr std::size_t rare = 100;
    return faulty * rare > corners.size() ? std::vector<vec3>{} : normals;
}

/// They are sRGB, and some OBJ files count them up to 255.
std::vector<vec3> vertex_colours(const aiMesh& mesh) {
    std::vector<vec3> colours;
    float highest = 0;
    for (const aiColor4D& colour : std::span(mesh.mColors[0], mesh.mNumVertices)) {
        colours.emplace_back(colour.r, colour.g, colour.b);
        highest = std::max({highest, colour.r, colour.g, colour.b});
    }
    const float full = highest >= 2 ? 255 : 1;
    for (vec3& colour : colours) {
        colour = glm::clamp(glm::convertSRGBToLinear(glm::max(colour / full, 0.0f)), 0.0f, 1.0f);
    }
    return colours;
}

/// Assimp holds a target's own positions, and glTF their shifts.
int add_shifts(Gltf& gltf, const aiVector3D* target, const aiVector3D* base, unsigned count) {
    std::vector<vec3> shifts = vectors_of(target, count);
    for (unsigned index = 0; index < count; ++index) {
        shifts[index] -= to_glm(base[index]);
    }
    return add_accessor(gltf, as_bytes(shifts), TINYGLTF_TYPE_VEC3);
}

void convert_targets(Gltf& gltf, const aiMesh& mesh, tinygltf::Primitive& primitive) {
    for (const aiAnimMesh* shape : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
        const bool fits = shape->mNumVertices == mesh.mNumVertices && shape->HasPositions();
        std::map<std::string, int>& target = primitive.targets.emplace_back();
        target["POSITION"] = add_shifts(gltf, fits ? shape->mVertices : mesh.mVertices,
                                        mesh.mVertices, mesh.mNumVertices);
        if (fits && shape->HasNormals() && primitive.attributes.contains("NORMAL")) {
            target["NORMAL"] = add_shifts(gltf, shape->mNormals, mesh.mNormals, mesh.mNumVertices);
        }
    }
}

/// For each vertex, the weight of each joint that pulls it.
using VertexPulls = std::vector<std::map<std::uint16_t, float>>;

VertexPulls pulls_of(const aiMesh& mesh, const std::map<std::string, int>& nodes,
                     AssimpSkin& skin) {
    VertexPulls pulls(mesh.mNumVertices);
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto node = nodes.find(bone->mName.C_Str());
        if (node == nodes.end()) {
            continue;
        }
        const std::uint16_t joint = skin.joint_for(node->second, to_glm(bone->mOffsetMatrix));
        for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
            if (pull.mWeight > 0 && pull.mVertexId < pulls.size()) {
                pulls[pull.mVertexId][joint] += pull.mWeight;
            }
        }
    }
    for (std::map<std::uint16_t, float>& own : pulls) {
        if (own.empty()) {
            own[skin.joint_for(skin.own_node, glm::mat4{1})] = 1;
        }
    }
    return pulls;
}

} // namespace

std::uint16_t AssimpSkin::joint_for(int node, const glm::mat4& inverse_bind) {
    const auto number = static_cast<std::size_t>(std::ranges::find(joints, node) - joints.begin());
    if (number == joints.size()) {
        joints.push_back(node);
        inverse_binds.push_back(inverse_bind);
        inverse_binds.back()[3][3] = 1;
    }
    return static_cast<std::uint16_t>(number);
}

tinygltf::Primitive convert_mesh(ModelSource& source, const aiMesh& mesh) {
    Gltf& gltf = source.gltf;
    tinygltf::Primitive primitive;
    const Indices corners = triangles_of(source, mesh);
    if (corners.empty() || !mesh.HasPositions()) {
        return primitive;
    }
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = add_indices(gltf, corners);
    const auto add_vectors = [&](const std::string& name, const std::vector<vec3>& vectors) {
        if (!vectors.empty()) {
            primitive.attributes[name] = add_accessor(gltf, as_bytes(vectors), TINYGLTF_TYPE_VEC3);
        }
    };
    add_vectors("POSITION", vectors_of(mesh.mVertices, mesh.mNumVertices));
    add_vectors("NORMAL", unit_normals(mesh, corners));
    if (mesh.HasVertexColors(0)) {
        add_vectors("COLOR_0", vertex_colours(mesh));
    }
    for (unsigned set = 0; mesh.HasTextureCoords(set); ++set) {
        std::vector<vec2> uvs;
        for (const aiVector3D& uv : std::span(mesh.mTextureCoords[set], mesh.mNumVertices)) {
            uvs.emplace_back(uv.x, 1 - uv.y);
        }
        primitive.attributes[fmt::format("TEXCOORD_{}", set)] =
            add_accessor(gltf, as_bytes(uvs), TINYGLTF_TYPE_VEC2);
    }
    convert_targets(gltf, mesh, primitive);
    return primitive;
}

void convert_bones(Gltf& gltf, const aiMesh& mesh, const std::map<std::string, int>& nodes,
                   AssimpSkin& skin, tinygltf::Primitive& primitive) {
    const VertexPulls pulls = pulls_of(mesh, nodes, skin);
    std::vector<std::vector<Influence>> sets;
    for (std::size_t vertex = 0; vertex < pulls.size(); ++vertex) {
        float sum = 0;
        for (const auto& [joint, weight] : pulls[vertex]) {
            sum += weight;
        }
        std::size_t slot = 0;
        for (const auto& [joint, weight] : pulls[vertex]) {
            if (slot / 4 == sets.size()) {
                sets.emplace_back(pulls.size());
            }
            sets[slot / 4][vertex].joints.at(slot % 4) = joint;
            sets[slot / 4][vertex].weights.at(slot % 4) = weight / sum;
            ++slot;
        }
    }
    for (std::size_t set = 0; set < sets.size(); ++set) {
        std::vector<std::array<std::uint16_t, 4>> joints(pulls.size());
        std::vector<std::array<float, 4>> weights(pulls.size());
        std::ranges::transform(sets[set], joints.begin(), &Influence::joints);
        std::ranges::transform(sets[set], weights.begin(), &Influence::weights);
        primitive.attributes[fmt::format("JOINTS_{}", set)] = add_accessor(
            gltf, as_bytes(joints), TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
        primitive.attributes[fmt::format("WEIGHTS_{}", set)] =
            add_accessor(gltf, as_bytes(weights), TINYGLTF_TYPE_VEC4);
    }
}

} // namespace benday
