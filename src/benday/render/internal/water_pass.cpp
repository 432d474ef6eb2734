#include "benday/render/internal/lighting.hpp"
#include "benday/render/internal/passes.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>

namespace benday {
namespace {

bool is_water(const Shot::Seen& seen) {
    return seen.thing->surface == Surface::water;
}

/// The part of the shot in which water may show, and a margin round it.
Rect wet_area(const Shot& shot, float margin) {
    vec2 low = shot.area.corner + shot.area.size;
    vec2 high = shot.area.corner;
    for (const Shot::Seen& seen : shot.seen) {
        if (!is_water(seen)) {
            continue;
        }
        const Bounds& box = seen.bounds;
        for (const float x : {box.low.x, box.high.x}) {
            for (const float z : {box.low.z, box.high.z}) {
                const vec2 pixel = shot.camera.project({x, box.high.y, z}, shot.area);
                low = glm::min(low, pixel - margin);
                high = glm::max(high, pixel + margin);
            }
        }
    }
    low = glm::max(low, shot.area.corner);
    high = glm::clamp(high, low, shot.area.corner + shot.area.size);
    return {.corner = low, .size = high - low};
}

/// From a pixel and its value in the depth buffer. Floats would lose centimetres in the inverse.
mat4 pixel_to_world(const Shot& shot, const Pixels& pixels) {
    const vec3 half{vec2{pixels.size} / 2.0f, 0.5f};
    const Placement clip_to_pixel{.at = vec3{pixels.corner, 0} + half, .scale = half};
    return glm::inverse(glm::dmat4{clip_to_pixel.matrix()} * glm::dmat4{shot.view_projection});
}

} // namespace

void draw_water(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows,
                Target& target) {
    if (!shot.look->water || std::ranges::none_of(shot.seen, is_water)) {
        return;
    }
    const Water& water = shot.look->waves;
    const float distortion = water.distortion * shot.area.size.y;
    const Rect wet = wet_area(shot, distortion + 1);
    const Snapshot& beneath = target.snapshot(wet, Copied::colour_and_depth);
    target.bind(shot.area);

    Program& program = use_lit_program(gpu, shot, {.name = "water"}, shadows, true);
    const Pixels copied = target.pixels_of(wet);
    program.set_texture("beneath_colour", 1, beneath.colour.name());
    program.set_texture("beneath_depth", 2, beneath.depth.name());
    program.set("copied", glm::vec4{copied.corner, copied.corner + copied.size - 1});
    program.set("pixel_to_world", pixel_to_world(shot, target.pixels_of(shot.area)));
    program.set("deep", water.deep);
    program.set("clear_metres", water.clear_metres);
    program.set("distortion", distortion);
    program.set("wave_metres", water.wave_metres);
    program.set("drifted", water.drift * shot.seconds);
    program.set("foam_colour", water.foam);
    program.set("foam_depth", water.foam_depth);

    apply(level_state(shot));
    for (const Shot::Seen& seen : shot.seen) {
        if (is_water(seen)) {
            draw_lit_thing(gpu, shot, program, *seen.thing);
        }
    }
}

} // namespace benday
