#pragma once

#include "benday/assets/internal/model_source.hpp"
#include "benday/assets/model.hpp"

namespace benday {

/// How far a morph target moves one vertex, at weight 1.
struct MorphShift {
    std::uint32_t vertex = 0;
    vec3 position{};
    vec3 normal{};
};

/// One glTF primitive that has triangles.
struct ModelPiece {
    /// A joint that the mesh's influences name.
    struct Joint {
        int in_skin = -1; ///< With -1, it holds vertices that no joint pulls to their own node.
        Bounds bounds;    ///< Of the vertices that it pulls, wherever one morph target takes them.
    };

    ModelPart part; ///< With no name or place, and before any morph target.
    int primitive = 0;
    Indices origins;      ///< For each of the mesh's vertices, the primitive's.
    bool is_flat = false; ///< The file has no normals.
    std::vector<std::vector<MorphShift>> targets;
    std::vector<Joint> joints;
};

struct ModelMesh {
    std::vector<ModelPiece> pieces;
    vec3 pivot{}; ///< It is taken off vertices that lie far out.
    int triangles = 0;
};

struct ModelSkin {
    std::vector<int> nodes;
    std::vector<glm::dmat4> inverse_binds;
};

struct ModelNode {
    std::string name;
    int parent = -1;
    bool is_in_scene = false;
    std::optional<glm::dmat4> matrix; ///< If the file gives one. It may have shear.
    int mesh = -1;
    int skin = -1;
    std::vector<glm::dmat4> instances{glm::dmat4{1}};
    std::vector<MeshRef> rest_meshes; ///< For each piece, under the weights at rest.
};

/// The keys of one property of one node.
struct ModelTrack {
    enum class Property { translation, rotation, scale, weights };
    enum class Interpolation { linear, step, cubic };
    using Numbers = std::shared_ptr<const std::vector<float>>;

    void apply(ModelPose& pose, float seconds) const;

    int node = 0;
    Property property = Property::translation;
    Interpolation interpolation = Interpolation::linear;
    Numbers times;  ///< One or more.
    Numbers values; ///< A cubic key has its in-tangent before its value, and its out-tangent after.
    std::size_t width = 0; ///< The numbers in one value.
};

/// Nodes, meshes and skins keep the numbers that they have in the glTF source.
struct Model::Contents {
    ModelSource source;
    std::vector<ModelNode> nodes;
    std::vector<int> parents_first;
    std::vector<ModelMesh> meshes; ///< Those that the scene does not use have no pieces.
    std::vector<ModelSkin> skins;
    std::vector<Clip> clips;
    std::vector<std::vector<ModelTrack>> tracks; ///< For each clip.
    ModelPose rest;
    glm::dvec3 origin{};
    glm::dmat4 root{1}; ///< From the file's space to the model's.
};

/// Throws an `Error` that names the file.
Model::Contents read_model(const std::filesystem::path& file, ModelOptions options);

/// Fills in the clips and their tracks. The nodes must have been read.
void read_clips(Model::Contents& contents);

/// Which copy of which piece a part is.
struct PartPlace {
    int node = 0;
    std::size_t instance = 0;
    const ModelPiece* piece = nullptr;
};

/// Visits the parts that `Model::parts` gives, in its order.
void for_each_part(const Model::Contents& contents, const ModelPose& pose,
                   const std::function<void(ModelPart, PartPlace)>& visit);

/// For each node, whether it is in the scene and not hidden.
std::vector<bool> shown_nodes(const Model::Contents& contents, const ModelPose& pose);

/// From a node's space to that of its parent, or to the model's if it has none.
glm::dmat4 local_transform(const Model::Contents& contents, const ModelPose& pose, int node);

MeshRef morphed(const ModelPiece& piece, std::span<const float> weights);

/// Whether something lies so far from the origin, for its size, that floats are too coarse there.
bool is_far_out(const Bounds& bounds);

/// Gives each vertex whose normal is zero that of its triangle.
void fill_in_normals(Mesh& mesh);

} // namespace benday
