#pragma once

#include "oddjobs/art/modelling.hpp"

namespace oddjobs::art {

/// Mr Slush's van: 5.6 m long and 2.5 m wide about the origin, with its hatch on the right.
struct RivalVan {
    MeshRef body;
    MeshRef wheel;
    MeshRef awning; ///< Hangs from its hinge, and shuts the hatch.
    MeshRef swirl;
    MeshRef mr_slush; ///< From the waist up, about the middle of his head.
    MeshRef splats;
};

struct RivalVanPose {
    vec3 at{};
    float yaw = 0;
    float tilt = 0; ///< Degrees. Positive dips the nose.
    float bank = 0; ///< Degrees. Positive leans it to the right.
    float metres_driven = 0;
    float awning = 0; ///< From 0, shut, to 1, open. Mr Slush comes to the hatch as it opens.
    bool is_splatted = false;
    float seconds = 0; ///< The clock that spins the swirl.
};

RivalVan make_rival_van();
void add_rival_van(Scene& scene, const RivalVan& van, const RivalVanPose& pose);

} // namespace oddjobs::art
