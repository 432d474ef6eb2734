#include "benday/render/renderer.hpp"

#include "benday/render/internal/passes.hpp"
#include "benday/render/internal/probe_pass.hpp"
#include "benday/render/internal/shadow_pass.hpp"
#include "benday/render/internal/sky_pass.hpp"
#include "benday/render/internal/target.hpp"

#include <algorithm>

namespace benday {
namespace {

struct QualitySettings {
    float world_scale = 1;
    int samples = 0;
    int shadow_texels = 0; ///< Along the map's width. With none, blobs stand in.
    bool filters_all_shadows = false;
    float grass_density = 1;
};

QualitySettings settings_for(Quality quality) {
    switch (quality) {
    case Quality::low:
        return {.world_scale = 2.0f / 3, .grass_density = 0.3f};
    case Quality::medium:
        return {.shadow_texels = 1024, .grass_density = 0.6f};
    case Quality::high:
        return {.samples = 4, .shadow_texels = 3072, .filters_all_shadows = true};
    }
    return {};
}

Colour background_of(const Look& look, const Viewport& viewport) {
    if (!look.flash) {
        return viewport.background;
    }
    const vec3 dimmed = vec3{to_vector(viewport.background)} * look.flashbulb.room;
    return with_opacity(to_colour(dimmed), to_vector(viewport.background).a);
}

} // namespace

struct Renderer::Parts {
    explicit Parts(Quality quality) : settings(settings_for(quality)) {
        if (settings.shadow_texels > 0) {
            shadows.emplace(settings.shadow_texels, settings.filters_all_shadows);
        }
    }

    void draw_world(const Scene& scene);
    void draw_viewport(const Scene& scene, const Viewport& viewport, Target& target, float scale);
    void draw_things(const Scene& scene, const std::optional<ShadowMap>& shadow_map,
                     Target& target);
    void draw_distance(const Scene& scene, const Viewport& viewport, Target& target);
    void draw_overlay(const Scene& scene);

    QualitySettings settings;
    Gpu gpu;
    RenderView view;
    std::optional<ShadowPass> shadows;
    SkyPass sky;
    ProbePass probe;
    std::optional<GLuint> reflections; ///< Of this frame.
    Target world; ///< Used only where the world differs from the output in size or samples.
    Target output;
};

void Renderer::Parts::draw_world(const Scene& scene) {
    if (scene.viewports.empty()) {
        output.bind();
        clear_area(scene.background);
        return;
    }
    const bool draws_directly = settings.world_scale == 1 && settings.samples == 0;
    if (!draws_directly) {
        const ivec2 size = glm::ceil(vec2{scene.size} * settings.world_scale);
        world.resize(size, settings.samples);
    }
    Target& target = draws_directly ? output : world;
    for (const Viewport& viewport : scene.viewports) {
        draw_viewport(scene, viewport, target, settings.world_scale);
    }
    if (!draws_directly) {
        if (world.is_multisampled()) {
            world.copy_to(output);
        } else {
            draw_stretched(gpu, world, output);
        }
        output.bind();
        clear_depth_and_stencil();
    }
    for (const Viewport& viewport : scene.viewports) {
        draw_ripples(gpu, scene, viewport, output);
        draw_tape(gpu, scene.look, output, viewport.area);
    }
}

void Renderer::Parts::draw_viewport(const Scene& scene, const Viewport& viewport, Target& target,
                                    float scale) {
    view.set_up(scene, viewport, scale);
    view.sort_near_to_far();
    std::optional<ShadowMap> shadow_map;
    if (shadows) {
        shadow_map = shadows->draw(gpu, scene, view, viewport.sees);
    }
    if (view.is_dusk()) {
        Target& intermediate = target.intermediate(settings.samples);
        intermediate.bind(view.area);
        clear_area({});
        draw_things(scene, shadow_map, intermediate);

        draw_distance(scene, viewport, target);
        target.take_depth_from(intermediate, view.area);
        target.bind(view.area);
        draw_dusk(gpu, view, intermediate);
    } else {
        draw_distance(scene, viewport, target);
        if (!view.backdrop.empty()) {
            clear_depth();
        }
        draw_things(scene, shadow_map, target);
    }
    draw_blended(gpu, view, shadow_map);
    if (scene.look.outline) {
        draw_rims(gpu, view);
    }
    if (scene.look.see_through) {
        draw_silhouettes(gpu, view, StencilTag::scenery);
    }
    draw_weather(gpu, view);
    draw_room(gpu, view);
    draw_screen_passes(gpu, view, target);
}

void Renderer::Parts::draw_things(const Scene& scene, const std::optional<ShadowMap>& shadow_map,
                                  Target& target) {
    // Whatever is drawn early hides pixels from the passes after it, so the ground comes last.
    draw_solids(gpu, view, shadow_map);
    if (scene.look.outline) {
        draw_ink(gpu, view);
    }
    draw_cards(gpu, view);
    draw_grass(gpu, view, settings.grass_density);
    draw_ground(gpu, view, shadow_map);
    draw_glass(gpu, view, target);
    draw_water(gpu, view, shadow_map, target, reflections);
    if (!shadow_map) {
        draw_blobs(gpu, view, scene.blobs);
    }
}

/// Binds the target, and fills it with what lies behind the world.
void Renderer::Parts::draw_distance(const Scene& scene, const Viewport& viewport, Target& target) {
    const bool has_sky = scene.look.sky.is_there;
    if (has_sky) {
        sky.paint(gpu, scene);
    }
    target.bind(view.area);
    clear_area(has_sky ? scene.look.sky.horizon : background_of(scene.look, viewport));
    draw_backdrop(gpu, view);
    if (has_sky) {
        sky.draw(gpu, view);
    }
}

void Renderer::Parts::draw_overlay(const Scene& scene) {
    const std::span<const Sprite> all = scene.sprites;
    std::size_t drawn = 0;
    for (const Inset& inset : scene.insets) {
        const std::size_t below = std::clamp(inset.sprites_below, drawn, all.size());
        output.bind();
        draw_sprites(gpu, all.subspan(drawn, below - drawn), scene.size);
        drawn = below;

        if (inset.is_lit) {
            draw_viewport(scene, inset.viewport, output, 1);
            draw_ripples(gpu, scene, inset.viewport, output);
            draw_tape(gpu, scene.look, output, inset.viewport.area);
            output.bind();
            draw_whiteout(gpu, scene, inset.viewport.area);
        } else {
            view.set_up(scene, inset.viewport, 1);
            output.bind(view.area);
            draw_flat(gpu, view, inset.viewport.background);
        }
    }
    output.bind();
    draw_sprites(gpu, all.subspan(drawn), scene.size);

    if (scene.look.see_through) {
        for (const Viewport& viewport : scene.viewports) {
            view.set_up(scene, viewport, 1);
            view.keep_silhouettes_under(scene.sprites);
            output.bind(view.area);
            draw_silhouettes(gpu, view, StencilTag::sprites);
        }
    }
    output.bind();
    for (const Viewport& viewport : scene.viewports) {
        draw_whiteout(gpu, scene, viewport.area);
    }
}

Renderer::Renderer(Quality quality) : parts_(std::make_unique<Parts>(quality)) {}

Renderer::~Renderer() = default;

DrawCounts Renderer::draw(const Scene& scene) {
    parts_->gpu.begin_frame();
    parts_->output.resize(scene.size, 0);
    parts_->reflections = parts_->probe.capture(parts_->gpu, scene);
    parts_->draw_world(scene);
    parts_->draw_overlay(scene);
    return parts_->gpu.counts();
}

void Renderer::set_shader_files(const ShaderFiles& files) {
    parts_->gpu.set_shader_files(files);
}

void Renderer::present() {
    parts_->output.copy_to_window();
}

Image Renderer::picture() {
    return parts_->output.read();
}

void Renderer::finish() {
    glFinish();
}

Quality suitable_quality() {
    return is_software_renderer() ? Quality::medium : Quality::high;
}

} // namespace benday
