#pragma once

#include "benday/core/random.hpp"
#include "benday/scene/scene.hpp"

#include <functional>

namespace benday {

/// An ellipse of grass. Its blades get shorter toward its rim.
struct GrassPatch {
    vec2 centre{};
    vec2 radii{3};
    float blades_per_square_metre = 14;
    float height = 0.7f;
    Colour colour = rgb(0x6fbf4a);
};

/// Returns the ground's height at a position, or nothing where no grass may grow.
using Seedbed = std::function<std::optional<float>(vec2 place)>;

/// Scatters points for `Scene::lawns`, each of which is drawn as a blade. They are in random order,
/// so that drawing only the first few gives an even, thinner lawn.
MeshRef sow(const GrassPatch& patch, const Seedbed& seedbed, Random& random);

} // namespace benday
