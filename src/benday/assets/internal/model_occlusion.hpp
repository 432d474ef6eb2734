#pragma once

#include "benday/assets/model.hpp"

namespace benday {

struct OccludedModel {
    std::string glb;
    std::vector<std::string> notes; ///< What is not as it was.
};

/// The model's own file as binary glTF, with an occlusion map on `TEXCOORD_1`. `uvs` has a place on
/// the map for each corner of each part in that pose, in their order. Throws `Error`.
OccludedModel add_occlusion(const Model& model, const ModelPose& pose, std::span<const vec2> uvs,
                            const Image& map);

} // namespace benday
