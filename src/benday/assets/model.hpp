#pragma once

#include "benday/assets/image.hpp"
#include "benday/core/files.hpp"
#include "benday/geometry/mesh.hpp"
#include "benday/geometry/placement.hpp"

#include <optional>

namespace benday {

constexpr std::array<std::string_view, 4> model_endings{".glb", ".gltf", ".fbx", ".obj"};
constexpr std::size_t largest_model_file = 100 * megabyte;
constexpr int most_model_triangles = 2'000'000;

/// A mesh of one material, where its model has it.
struct ModelPart {
    std::string name; ///< Of its node.
    MeshRef mesh;
    mat4 transform{1};
    std::shared_ptr<const Texture> texture;
    ImageRef occlusion; ///< It goes by the mesh's `uvs`.
};

/// A glTF, FBX or OBJ file: its node tree, colours, textures, skins and animations.
class Model {
public:
    struct Clip {
        std::string name;
        float seconds = 0;
    };

    /// Throws an `Error` that names the file and the cause if it is damaged, lacks a texture, needs
    /// an extension that is not supported, is past a limit above, or has no triangles.
    explicit Model(const std::filesystem::path& file);

    /// At rest.
    std::vector<ModelPart> parts() const;

    /// At a moment of one of its clips, which loops. Skinned meshes are made afresh.
    std::vector<ModelPart> parts(std::size_t clip, float seconds) const;

    const std::vector<Clip>& clips() const;

    /// By its name in any letter case, or its number from 1. Throws an `Error` that lists them.
    std::size_t find_clip(std::string_view name) const;

    /// Each node's copy counts.
    int triangles() const;

    /// What was left out, in sentences.
    const std::vector<std::string>& notes() const;

    /// The file, and all the others that it was read from.
    const std::vector<std::filesystem::path>& files() const;

    struct Contents;

private:
    std::shared_ptr<const Contents> contents_;
};

/// Round every vertex, where it stands.
Bounds bounds_of(std::span<const ModelPart> parts);

/// One mesh with no textures, as `MeshBuilder` makes them. Their colours go to its vertices, for
/// which a triangle with detail on it is cut into as many as 64.
MeshRef flatten(std::span<const ModelPart> parts);

/// The bytes of a binary glTF file with a node for each part. Throws `Error`.
std::string encode_glb(std::span<const ModelPart> parts);

} // namespace benday
