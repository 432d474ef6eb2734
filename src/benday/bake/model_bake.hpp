#pragma once

#include "benday/assets/model.hpp"
#include "benday/bake/bake.hpp"

namespace benday {

/// Lengths are the model's own.
struct ModelBakeSettings {
    float texels_per_metre = 0; ///< With 0, what gives the surface a quarter of a million texels.
    int rays = 64;              ///< From each texel.
    float reach = 0; ///< Within which things shade each other. With 0, it suits the model's size.
};

struct BakedModel {
    std::string glb; ///< The bytes of a binary glTF file. Empty if the bake was called off.
    ivec2 size{};    ///< Of the occlusion map.
    std::vector<std::string> notes; ///< What is not as it was, in sentences.
};

/// The model as it was, with its nodes, materials, skins and clips, and with an occlusion map on
/// `TEXCOORD_1`. The shade is that of the pose. Throws an `Error` that names the model's file.
BakedModel bake_model(const Model& model, const ModelPose& pose, const ModelBakeSettings& settings,
                      BakeWatch& watch);

} // namespace benday
