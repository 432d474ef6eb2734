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

/// A mesh with one material, and its transform within the model. `Scene::add` draws parts.
struct ModelPart {
    std::string name; ///< The name of its node.
    MeshRef mesh;
    mat4 transform{1};
    std::shared_ptr<const Texture> texture;
    ImageRef occlusion; ///< An ambient occlusion map, mapped by the mesh's `uvs`.
    std::shared_ptr<const Optics> optics;
    std::shared_ptr<const Skin> skin; ///< If set, skinning is applied before the transform.
};

struct ModelOptions {
    bool is_crisp = false; ///< Forces the nearest filter on every texture, as pixel art needs.
};

/// A glTF, VRM, FBX or OBJ file: its node tree, colours, textures, skins and animations.
class Model {
public:
    struct Clip {
        std::string name;
        float seconds = 0;
    };

    /// Throws an `Error` that names the file and the cause if the file is damaged, lacks a colour
    /// texture, needs an unsupported extension, is over one of the limits above, or has no
    /// triangles.
    explicit Model(const std::filesystem::path& file, ModelOptions options = {});

    const std::vector<Clip>& clips() const;

    /// The index of a clip, by its name in any letter case or its number from 1. If there is no
    /// such clip, it throws an `Error` that lists the clips.
    std::size_t find_clip(std::string_view name) const;

    /// The rest pose, which the model has when no clip plays.
    const ModelPose& rest() const;

    /// Samples a clip. With `PlayMode::once`, times outside the clip give its first or last pose.
    ModelPose pose(std::size_t clip, float seconds, PlayMode mode = PlayMode::looped) const;
    ModelPose pose(std::string_view clip, float seconds, PlayMode mode = PlayMode::looped) const;

    /// The index in `ModelPose::nodes` of a bone or another node. Names match in any letter case,
    /// but an exact match wins. If there is no such node, it throws an `Error` that lists the
    /// nodes.
    std::size_t find_node(std::string_view name) const;

    /// Hides every node of that name. Throws as `find_node` does.
    void hide(ModelPose& pose, std::string_view name) const;

    /// The matrix from a node's space to the model's. Throws as `find_node` does.
    mat4 transform_of(const ModelPose& pose, std::string_view node) const;

    /// Like `transform_of` without the node's scale, so that an attached model keeps its own size.
    mat4 socket(const ModelPose& pose, std::string_view node) const;

    /// The parts to draw for a pose. Their meshes are shared between calls, unless morph targets
    /// have moved them.
    std::vector<ModelPart> parts(const ModelPose& pose) const;

    /// The parts in the rest pose, and at a time in a looped clip.
    std::vector<ModelPart> parts() const;
    std::vector<ModelPart> parts(std::size_t clip, float seconds) const;

    /// The number of triangles drawn. Every instance counts, unless its node is hidden.
    int triangles() const;
    int triangles(const ModelPose& pose) const;

    /// The point of the file's space that has been moved to the origin. It is zero unless the model
    /// lies too far out for floats, as at survey coordinates.
    glm::dvec3 origin() const;

    /// Warnings, as sentences, about what the importer left out.
    const std::vector<std::string>& notes() const;

    /// The model's file, and every other file that was read for it.
    const std::vector<std::filesystem::path>& files() const;

    struct Contents;
    const Contents& contents() const;

private:
    std::shared_ptr<const Contents> contents_;
};

/// Calls `visit` with each vertex's position, skinned and transformed.
void for_each_point(std::span<const ModelPart> parts, const std::function<void(vec3)>& visit);

/// The bounding box of all vertices, skinned and transformed.
Bounds bounds_of(std::span<const ModelPart> parts);

/// The part's mesh, skinned on the CPU. The part's transform is not applied.
MeshRef posed_mesh(const ModelPart& part);

/// Merges parts into one opaque mesh with no textures, such as `MeshBuilder` makes. Textures are
/// baked into vertex colours, for which a triangle with detail on it is cut into as many as 64.
MeshRef flatten(std::span<const ModelPart> parts);

/// The bytes of a binary glTF file with a node for each part. Throws `Error`.
std::string encode_glb(std::span<const ModelPart> parts);

} // namespace benday
