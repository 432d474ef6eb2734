#pragma once

#include "benday/assets/model.hpp"

#include <glm/gtc/quaternion.hpp>

namespace benday {

/// A node's pull on the vertices of a skin.
struct Joint {
    std::size_t node = 0;
    mat4 from_mesh{1};
    std::vector<std::pair<std::uint32_t, float>> weights;
};

/// The triangles of one material.
struct ModelPiece {
    Mesh mesh;
    std::shared_ptr<const Texture> texture;
    ImageRef occlusion;
    std::vector<Joint> joints;
};

struct ModelNode {
    std::string name;
    std::optional<std::size_t> parent; ///< It comes earlier in the list.
    mat4 rest{1};
    std::vector<ModelPiece> skins;
    std::vector<ModelPart> rigid; ///< Nodes with the same meshes share them.
};

/// Seconds, in order, and the value at each.
template <typename Value>
using Keys = std::vector<std::pair<float, Value>>;

struct Track {
    std::size_t node = 0;
    Keys<vec3> places;
    Keys<glm::quat> turns;
    Keys<vec3> scales;
};

struct Model::Contents {
    std::vector<ModelNode> nodes;
    std::vector<Clip> clips;
    std::vector<std::vector<Track>> tracks; ///< For each clip.
    int triangles = 0;
    std::vector<std::string> notes;
    std::vector<std::filesystem::path> files;

    /// Only once, however often it is called.
    void note(const std::string& sentence);
};

Model::Contents read_model(const std::filesystem::path& file);

/// Pieces of one node make one solid, so the first part gets the hull of them all.
std::vector<ModelPart> to_parts(std::vector<ModelPiece> pieces);

/// glTF's number for the filter that shows texels as squares.
constexpr int gltf_nearest = 9728;

/// glTF holds factors and vertex colours as linear light.
Colour from_linear(vec3 light);
vec3 to_linear(Colour colour);

} // namespace benday
