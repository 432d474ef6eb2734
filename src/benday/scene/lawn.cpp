#include "benday/scene/lawn.hpp"

namespace benday {

MeshRef sow(const GrassPatch& patch, const Seedbed& seedbed, Random& random) {
    const auto tries =
        static_cast<int>(4 * patch.radii.x * patch.radii.y * patch.blades_per_square_metre);
    Mesh lawn;
    for (int tried = 0; tried < tries; ++tried) {
        vec2 offset{};
        offset.x = random.uniform(-1, 1);
        offset.y = random.uniform(-1, 1);
        const vec2 place = patch.centre + offset * patch.radii;
        const float inward = 1 - glm::dot(offset, offset);
        const std::optional<float> ground = inward > 0 ? seedbed(place) : std::nullopt;
        if (!ground) {
            continue;
        }
        const float height =
            patch.height * random.uniform(0.7f, 1.2f) * std::min(0.45f + inward, 1.0f);
        const Colour colour = mix(patch.colour, rgb(0xe8f07a), random.uniform(0, 0.3f));
        // In place of a normal, a point has the offset from its root to its tip.
        vec3 tip{0, height, 0};
        tip.x = random.uniform(-0.3f, 0.3f) * height;
        const vec3 root = raised(place, *ground);
        lawn.vertices.push_back({root, tip, colour});
        lawn.bounds.low = glm::min(lawn.bounds.low, root - height);
        lawn.bounds.high = glm::max(lawn.bounds.high, root + height);
    }
    return std::make_shared<const Mesh>(std::move(lawn));
}

} // namespace benday
