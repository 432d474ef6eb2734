#pragma once

#include "benday/assets/model_pose.hpp"
#include "benday/assets/optics.hpp"
#include "benday/core/files.hpp"
#include "benday/geometry/skin.hpp"

#include <functional>
#include <optional>

namespace benday {

constexpr std::array<std::string_view, 5> model_endings{".glb", ".gltf", ".vrm", ".fbx", ".obj"};
constexpr std::size_t largest_model_file = 100 * megabyte;
constexpr int most_model_triangles = 2'000'000;

/// A mesh of one material, where its model has it. `Scene::add` draws parts.
struct ModelPart {
    std::string name; ///< Of its node.
    MeshRef mesh;
    mat4 transform{1};
    std::shared_ptr<const Texture> texture;
    ImageRef occlusion; ///< It goes by the mesh's `uvs`.
    std::shared_ptr<const Optics> optics;
    std::shared_ptr<const Skin> skin; ///< If set, it moves the mesh before the transform does.
};

struct ModelOptions {
    bool is_crisp = false; ///< Texels show as squares whatever the file asks, as pixel art needs.
};

/// A glTF, VRM, FBX or OBJ file: its node tree, colours, textures, skins and animations.
class Model {
public:
    struct Clip {
        std::string name;
        float seconds = 0;
    };

    /// Throws an `Error` that names the file and the cause if it is damaged, lacks a colour
    /// texture, needs an extension that is not supported, is past a limit above, or has no
    /// triangles.
    explicit Model(const std::filesystem::path& file, ModelOptions options = {});

    const std::vector<Clip>& clips() const;

    /// By its name in any letter case, or its number from 1. Throws an `Error` that lists them.
    std::size_t find_clip(std::string_view name) const;

    /// As the file has it with no clip playing.
    const ModelPose& rest() const;

    /// A moment of a clip. One that is played once holds its first and last moments.
    ModelPose pose(std::size_t clip, float seconds, PlayMode mode = PlayMode::looped) const;
    ModelPose pose(std::string_view clip, float seconds, PlayMode mode = PlayMode::looped) const;

    /// Where a bone or another node stands in `ModelPose::nodes`. Names match in any letter case,
    /// but an exact match wins. Throws an `Error` that lists them.
    std::size_t find_node(std::string_view name) const;

    /// Hides every node of that name. Throws as `find_node` does.
    void hide(ModelPose& pose, std::string_view name) const;

    /// From a node's space to the model's. Throws as `find_node` does.
    mat4 transform_of(const ModelPose& pose, std::string_view node) const;

    /// The same without the node's scale, so that a model hung there keeps its own size.
    mat4 socket(const ModelPose& pose, std::string_view node) const;

    /// What to draw. The meshes are shared between calls, unless morph targets have moved them.
    std::vector<ModelPart> parts(const ModelPose& pose) const;

    /// At rest, and at a moment of a looped clip.
    std::vector<ModelPart> parts() const;
    std::vector<ModelPart> parts(std::size_t clip, float seconds) const;

    /// Each node's copy counts, unless it is hidden.
    int triangles() const;
    int triangles(const ModelPose& pose) const;

    /// The point of the file's space that the parts stand about. It is zero unless the model lies
    /// too far out to be drawn, as at survey coordinates.
    glm::dvec3 origin() const;

    /// What was left out, in sentences.
    const std::vector<std::string>& notes() const;

    /// The file, and all the others that it was read from.
    const std::vector<std::filesystem::path>& files() const;

    struct Contents;
    const Contents& contents() const;

private:
    std::shared_ptr<const Contents> contents_;
};

/// Visits where each vertex stands.
void for_each_point(std::span<const ModelPart> parts, const std::function<void(vec3)>& visit);

/// Round every vertex, where it stands.
Bounds bounds_of(std::span<const ModelPart> parts);

/// The part's mesh in its pose, with no skin left to apply. Its transform still places it.
MeshRef posed_mesh(const ModelPart& part);

/// One opaque mesh with no textures, as `MeshBuilder` makes them. Their colours go to its vertices,
/// for which a triangle with detail on it is cut into as many as 64.
MeshRef flatten(std::span<const ModelPart> parts);

/// The bytes of a binary glTF file with a node for each part. Throws `Error`.
std::string encode_glb(std::span<const ModelPart> parts);

} // namespace benday
