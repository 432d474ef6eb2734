#include "benday/render/internal/sky_pass.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace benday {
namespace {

using Texture = GlObject<GlKind::texture>;

/// A texel comes out about a pixel wide. A software renderer wraps powers of two fastest.
int panorama_rows(int picture_lines) {
    constexpr int fewest = 64;
    constexpr int most = 1024;
    return static_cast<int>(std::bit_floor<unsigned>(std::clamp(picture_lines, fewest, most)));
}

/// Fills a new panorama with the program in use.
Texture fill_panorama(Gpu& gpu, int rows) {
    const ivec2 size{4 * rows, rows};
    Texture panorama;
    {
        const TextureBinding binding(panorama.name());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     nullptr);
        set_sampling(GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    }
    const GlObject<GlKind::framebuffer> framebuffer;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, panorama.name(), 0);
    glViewport(0, 0, size.x, size.y);
    glDisable(GL_SCISSOR_TEST);
    apply({.depth = Depth::ignore, .cull = Cull::none});
    gpu.draw_quads(1);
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
    return std::fmod(glm::length(view.look->sky.drift) * cloud_degrees * view.seconds, full_turn);
}

} // namespace

void SkyPass::paint(Gpu& gpu, const Scene& scene) {
    const Sky& sky = scene.look.sky;
    const PanoramaKey key{.rows = panorama_rows(scene.size.y),
                          .cover = sky.cloud_cover,
                          .softness = sky.cloud_softness,
                          .brush = scene.look.painted_sky ? sky.brush : 0};
    if (key == painted_) {
        return;
    }
    Program& clouds = gpu.use({.name = "clouds"});
    clouds.set("cover", key.cover);
    clouds.set("softness", key.softness);
    panorama_ = fill_panorama(gpu, key.rows / 2);

    if (key.brush > 0) {
        Program& kuwahara = gpu.use({.name = "kuwahara"});
        kuwahara.set_texture("smooth_sky", 0, panorama_.name());
        kuwahara.set("brush", key.brush);
        panorama_ = fill_panorama(gpu, key.rows);
    }
    painted_ = key;
}

void SkyPass::draw(Gpu& gpu, const RenderView& view) const {
    constexpr ivec2 dome_quads{24, 6};
    const Sky& sky = view.look->sky;
    ShaderVariant variant{.name = "sky"};
    variant.specialise("horizon", sky.horizon);
    variant.specialise("zenith", sky.zenith);
    variant.specialise("cloud", sky.cloud);
    Program& program = gpu.use(variant);
    program.set_texture("panorama", 0, panorama_.name());
    program.set("direction_to_clip", direction_to_clip(view));
    program.set("dome_quads", vec2{dome_quads});
    program.set("drifted", degrees_drifted(view));
    apply({.depth = Depth::test, .cull = Cull::none});
    gpu.draw_quads(dome_quads.x * dome_quads.y);
}

} // namespace benday
