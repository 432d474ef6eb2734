#pragma once

#include "benday/assets/model.hpp"
#include "benday/bake/bake.hpp"

namespace benday {

/// Lengths are in the model's own units.
struct ModelBakeSettings {
    float texels_per_metre = 0; ///< With 0, the surface gets about 250,000 texels in all.
    int rays = 64;              ///< The number of rays from each texel.
    float reach = 0; ///< The occlusion distance. With 0, it is chosen from the model's size.
};

struct BakedModel {
    std::string glb; ///< The bytes of a binary glTF file. Empty if the bake was cancelled.
    ivec2 size{};    ///< The occlusion map's size in texels.
    std::vector<std::string> notes; ///< Warnings, as sentences, about what could not be kept.
};

/// Returns the model with its nodes, materials, skins and clips, and with an ambient occlusion map
/// on `TEXCOORD_1`. The occlusion is baked in `pose`. Throws an `Error` that names the model's
/// file.
BakedModel bake_model(const Model& model, const ModelPose& pose, const ModelBakeSettings& settings,
                      BakeWatch& watch);

} // namespace benday
