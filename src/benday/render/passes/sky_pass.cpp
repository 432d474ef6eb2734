#include "benday/render/passes/sky_pass.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace benday {
namespace {

constexpr Sampling round_the_horizon{
    .is_smooth = true, .minify = Minify::linear, .wrap = {Wrap::repeat, Wrap::clamp}};

/// A texel comes out about a pixel wide. A software renderer wraps powers of two fastest.
int panorama_rows(int picture_lines, int largest_texture) {
    constexpr int fewest = 64;
    const int most = std::min(1024, largest_texture / 4);
    return static_cast<int>(std::bit_floor<unsigned>(std::clamp(picture_lines, fewest, most)));
}

/// Fills a new panorama with the applied pipeline.
Target fill_panorama(Gpu& gpu, int rows) {
    Target panorama(gpu.device, {{4 * rows, rows}, Planes::colour});
    panorama.bind();
    gpu.device.draw_quads(1);
    return panorama;
}

/// The sky is endlessly far, so even a parallel view sees it in perspective.
mat4 direction_to_clip(const RenderView& view) {
    Camera camera = view.camera;
    camera.orthographic_height = 0;
    return camera.view_projection(view.aspect);
}

float degrees_drifted(const RenderView& view) {
    constexpr float cloud_degrees = 20;
    constexpr float full_turn = 360;
    return std::fmod(glm::length(view.look->sky.drift) * cloud_degrees * view.scene->seconds,
                     full_turn);
}

} // namespace

void SkyPass::paint(Gpu& gpu, const Scene& scene) {
    const Sky& sky = scene.look.sky;
    const PanoramaKey key{
        .rows = panorama_rows(scene.size.y, gpu.device.capabilities().largest_texture),
        .cover = sky.cloud_cover,
        .softness = sky.cloud_softness,
        .brush = scene.look.painted_sky ? sky.brush : 0};
    if (key == painted_) {
        return;
    }
    const Program& clouds = gpu.programs.use({.name = "clouds"}, replacing);
    clouds.set("cover", key.cover);
    clouds.set("softness", key.softness);
    Target panorama = fill_panorama(gpu, key.rows / 2);

    if (key.brush > 0) {
        gpu.programs.use({.name = "kuwahara"}, replacing).set("brush", key.brush);
        gpu.device.bind("smooth_sky", panorama.colour(), round_the_horizon);
        panorama = fill_panorama(gpu, key.rows);
    }
    panorama_ = std::move(panorama);
    painted_ = key;
}

void SkyPass::draw(Gpu& gpu, const RenderView& view) const {
    constexpr ivec2 dome_quads{24, 6};
    BENDAY_ASSERT(panorama_.has_value());
    const Sky& day = view.look->sky;
    const Nightfall& night = view.look->nightfall;
    const float late = night_of(*view.look);
    const Program& program = gpu.programs.use({.name = "sky"}, {.depth = Depth::test,
                                                                .cull = Cull::none,
                                                                .stencil = Stencil::avoid,
                                                                .tag = StencilTag::backdrop});
    gpu.device.bind("panorama", panorama_->colour(), round_the_horizon);
    program.set("horizon_colour", mix(day.horizon, night.horizon, late));
    program.set("zenith_colour", mix(day.zenith, night.zenith, late));
    program.set("cloud_colour", mix(day.cloud, night.cloud, late));
    program.set("direction_to_clip", direction_to_clip(view));
    program.set("dome_quads", vec2{dome_quads});
    program.set("drifted", degrees_drifted(view));
    gpu.device.draw_quads(dome_quads.x * dome_quads.y);
}

Colour background_of(const Look& look, const Viewport& viewport) {
    if (look.sky.is_there) {
        return mix(look.sky.horizon, look.nightfall.horizon, night_of(look));
    }
    const glm::vec4 given = to_vector(viewport.background);
    const vec3 light = moonlight_of(look) * (look.flash ? look.flashbulb.room : vec3{1});
    return with_opacity(to_colour(vec3{given} * light), given.a);
}

} // namespace benday
