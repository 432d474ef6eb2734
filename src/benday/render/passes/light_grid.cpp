#include "benday/render/passes/light_grid.hpp"

#include "benday/geometry/atlas.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

/// The uniform block of lights.glsl, in std140 layout.
struct LightsBlock {
    struct Entry {
        vec3 at{};
        float per_reach = 0;
        vec3 colour{};
        float cone_offset =
            1;            ///< With the cosine to `beam`, from 0 at the cone's edge to 1 inside.
        glm::vec4 beam{}; ///< Scaled by how fast that rises.
    };

    glm::vec4 grid{}; ///< Its corner on the ground, and one over its size.
    std::array<Entry, Light::most_in_view> lights{};
};

/// Lamps come on in the middle of dusk.
float strength_of(const Light& light, const Look& look) {
    const float is_on = light.is_nocturnal ? glm::smoothstep(0.2f, 0.7f, night_of(look)) : 1;
    return light.reach > 0 && look.lights ? to_vector(light.colour).a * is_on : 0;
}

/// A ball round all that a light reaches: its middle, and in w its radius.
glm::vec4 reach_of(const Light& light) {
    constexpr float narrow = 60;
    if (light.beam == vec3{} || light.cone >= narrow) {
        return {light.at, light.reach};
    }
    const float radius = light.reach / 2 / std::cos(glm::radians(light.cone));
    return {light.at + glm::normalize(light.beam) * radius, radius};
}

std::vector<const Light*> lights_in(const RenderView& view) {
    const Frustum frustum(view.view_projection);
    std::vector<const Light*> shining;
    for (const Light& light : view.scene->lights) {
        const glm::vec4 ball = reach_of(light);
        if (strength_of(light, *view.look) > 0 &&
            frustum.touches({vec3{ball} - ball.w, vec3{ball} + ball.w})) {
            shining.push_back(&light);
        }
    }
    std::ranges::sort(shining, {}, [&](const Light* light) {
        return std::pair(glm::distance(light->at, view.camera.target), light);
    });
    shining.resize(std::min(shining.size(), Light::most_in_view));
    return shining;
}

LightsBlock::Entry entry_for(const Light& light, const Look& look) {
    LightsBlock::Entry entry{.at = light.at,
                             .per_reach = 1 / light.reach,
                             .colour = vec3{to_vector(light.colour)} * strength_of(light, look)};
    if (light.beam != vec3{}) {
        constexpr float full_within = 0.6f;
        const float cone = glm::radians(std::clamp(light.cone, 1.0f, 180.0f));
        const float rise = 1 / (std::cos(full_within * cone) - std::cos(cone));
        entry.beam = {glm::normalize(light.beam) * rise, 0};
        entry.cone_offset = -std::cos(cone) * rise;
    }
    return entry;
}

} // namespace

const GpuTexture* LightGrid::fill(const RenderView& view) {
    const Look& look = *view.look;
    const auto shines = [&](const Light& light) {
        return strength_of(light, look) > 0;
    };
    if (view.scene->lights.empty() ||
        (night_of(look) == 0 && std::ranges::none_of(view.scene->lights, shines))) {
        return nullptr;
    }
    const std::vector<const Light*> lights = lights_in(view);
    Bounds lit;
    lit.take_in(view.camera.target);
    for (const Light* light : lights) {
        const glm::vec4 ball = reach_of(*light);
        lit.take_in(vec3{ball} - ball.w);
        lit.take_in(vec3{ball} + ball.w);
    }
    // The cells on the rim stay empty, since all beyond the grid reads them.
    const vec2 cell = glm::max(on_ground(lit.size()), 1.0f) / (cells_across - 2.0f);
    const vec2 corner = on_ground(lit.low) - cell;

    LightsBlock block{.grid = {corner, 1.0f / (cell * float{cells_across})}};
    std::vector<std::uint32_t> masks(std::size_t{cells_across} * cells_across);
    for (std::size_t index = 0; index < lights.size(); ++index) {
        block.lights.at(index) = entry_for(*lights[index], look);
        const glm::vec4 ball = reach_of(*lights[index]);
        const vec2 middle = on_ground(vec3{ball}) - corner;
        const ivec2 low = glm::max(ivec2{(middle - ball.w) / cell}, 1);
        const ivec2 high = glm::min(ivec2{(middle + ball.w) / cell}, cells_across - 2);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const vec2 nearest =
                    glm::clamp(middle, vec2{x, y} * cell, vec2{x + 1, y + 1} * cell);
                masks[texel_number({x, y}, grid_.size())] |=
                    within(nearest, middle, ball.w) ? 1U << index : 0;
            }
        }
    }
    grid_.write({.size = grid_.size()}, masks.data());
    block_.fill(std::as_bytes(std::span(&block, 1)), Usage::every_draw);
    Device::bind(UniformBlock::lights, block_);
    return &grid_;
}

} // namespace benday
