#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "benday/geometry/atlas.hpp"
#include "benday/scene/lawn.hpp"
#include "benday/scene/motion_map.hpp"

namespace benday {

MeshRef sow(const GrassPatch& patch, const Seedbed& seedbed, Random& random) {
    BENDAY_ASSERT(seedbed != nullptr);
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

MotionMap::MotionMap(const Settings& settings)
    : settings_(settings), pushes_(static_cast<std::size_t>(settings.texels) * settings.texels),
      picture_(std::make_shared<LiveImage>(ivec2{settings.texels})) {
    BENDAY_ASSERT(settings.texels > 0);
    BENDAY_ASSERT(settings.texel_metres > 0);
}

void MotionMap::follow(vec2 focus) {
    const ivec2 size{settings_.texels};
    const ivec2 corner = ivec2{glm::floor(focus / settings_.texel_metres)} - size / 2;
    const float kept = 1 - closing_share(seconds_per_tick, settings_.half_life);
    std::vector<vec2> moved(pushes_.size());
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const ivec2 was = ivec2{x, y} + corner - corner_;
            if (holds(was)) {
                const vec2 push = pushes_[texel_number(was, size)] * kept;
                moved[texel_number({x, y}, size)] = within(push, {}, 1e-3f) ? vec2{} : push;
            }
        }
    }
    pushes_ = std::move(moved);
    corner_ = corner;
}

void MotionMap::stamp(vec2 place, float radius, vec2 velocity) {
    constexpr float full_speed = 8;
    const vec2 centre = place / settings_.texel_metres - vec2{corner_};
    const float reach = radius / settings_.texel_metres;
    const ivec2 low = glm::floor(centre - reach);
    const ivec2 high = glm::floor(centre + reach);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const vec2 outward = (vec2{x, y} + 0.5f - centre) / reach;
            const float strength = std::min(2.5f * (1 - glm::length(outward)), 1.0f);
            if (!holds({x, y}) || strength <= 0) {
                continue;
            }
            vec2& push = pushes_[texel_number({x, y}, ivec2{settings_.texels})];
            if (strength > glm::length(push)) {
                push = direction_of(outward + velocity / full_speed) * strength;
            }
        }
    }
}

vec2 MotionMap::push_at(vec2 place) const {
    const ivec2 texel = ivec2{glm::floor(place / settings_.texel_metres)} - corner_;
    return holds(texel) ? pushes_[texel_number(texel, ivec2{settings_.texels})] : vec2{};
}

void MotionMap::draw(Scene& scene) {
    const int side = settings_.texels;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            // The rim stays still, since all beyond the square reads it.
            const bool is_rim = std::min(x, y) == 0 || std::max(x, y) == side - 1;
            const vec2 push = is_rim ? vec2{} : pushes_[texel_number({x, y}, ivec2{side})];
            picture_->set({x, y}, to_colour({(push * 127.0f + 128.0f) / 255.0f, 0}));
        }
    }
    scene.trodden = {picture_, vec2{corner_} * settings_.texel_metres,
                     static_cast<float>(side) * settings_.texel_metres};
}

bool MotionMap::holds(ivec2 texel) const {
    return glm::clamp(texel, 0, settings_.texels - 1) == texel;
}

} // namespace benday
