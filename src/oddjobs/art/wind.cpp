#include "oddjobs/art/wind.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::art {

MeshRef make_wind_streak() {
    constexpr int segments = 14;
    constexpr int straight = 5;
    constexpr float curl_per_segment = 0.62f;
    MeshBuilder mesh;
    vec3 from{0, 0, -2.2f};
    for (int segment = 0; segment < segments; ++segment) {
        const auto curled = static_cast<float>(std::max(segment - straight + 1, 0));
        const float angle = curled * curl_per_segment;
        const float length = curled == 0 ? 0.6f : 0.3f - 0.018f * curled;
        const vec3 to = from + vec3{std::sin(angle), 0, std::cos(angle)} * length;
        mesh.rod({.from = from,
                  .to = to,
                  .radius = 0.014f * static_cast<float>(std::min(segment, straight - 1) + 1),
                  .colour = palette::white,
                  .finish = Finish::plain,
                  .sides = 4});
        from = to;
    }
    return mesh.build();
}

void add_wind(Scene& scene, const MeshRef& streak, const Gust& gust) {
    constexpr float stretch = 14;
    for (int index = 0; index < gust.count; ++index) {
        const float crossings =
            gust.blown / stretch + static_cast<float>(index) / static_cast<float>(gust.count);
        const float share = glm::fract(crossings);
        Random random("gale", "streaks", static_cast<int>(crossings) * gust.count + index);
        const float x = random.uniform(-gust.half_size.x, gust.half_size.x);
        const float z = random.uniform(-gust.half_size.y, gust.half_size.y);
        const float height = random.uniform(1, 3);
        const vec2 place = gust.centre + vec2{x, z} + gust.direction * (stretch * (share - 0.5f));
        const float size = gust.strength * std::min(5 * share * (1 - share), 1.0f);
        const Placement placement{.at = benday::raised(place, height),
                                  .yaw = benday::yaw_toward(gust.direction),
                                  .scale = vec3{size * gust.size}};
        if (size > 0.05f) {
            scene.things.push_back(
                {.mesh = streak, .transform = placement.matrix(), .is_shadow_baked = true});
        }
    }
}

} // namespace oddjobs::art
