#include "benday/render/passes/world_pass.hpp"

#include "benday/render/passes/lighting.hpp"
#include "benday/render/passes/passes.hpp"

#include <utility>

namespace benday {

WorldPass::WorldPass(Gpu& gpu)
    : gpu_(gpu), first_shadows_(gpu.device.capabilities().is_software), scatter_(gpu.device) {}

void WorldPass::begin_frame(const RenderFrame& frame) {
    is_first_view_ = true;
    scatter_.begin_frame();
    reflections_ = probe_.capture(gpu_, frame, scatter_);
    if (frame.look->sky.is_there) {
        sky_.paint(gpu_, *frame.scene);
    }
}

void WorldPass::draw(RenderView view, const Viewport& viewport, const Detail& detail,
                     Target& target) {
    PassTimer& timer = gpu_.timer;
    view.sort_near_to_far();
    view.light_grid = lights_.fill(view);
    if (detail.shadow_texels > 0 && view.look->shadow_reach > 0) {
        // The casters' shader declares the view's block, so WebGL wants one bound.
        bind_view(gpu_, view);
        ShadowPass& shadows =
            std::exchange(is_first_view_, false) ? first_shadows_ : other_shadows_;
        view.shadows = shadows.draw(gpu_, view, detail);
        timer.end_pass("shadows");
    }
    bind_view(gpu_, view);
    target.bind(view.area);
    gpu_.device.clear(background_of(*view.look, viewport));
    if (!view.backdrop.empty()) {
        draw_backdrop(gpu_, view);
        gpu_.device.clear_depth();
    }
    timer.end_pass("sky");

    // Whatever is drawn early hides pixels from the passes after it, so the ground comes last.
    draw_scenery(view);
    draw_figures_and_ground(view, detail);
    draw_glass(gpu_, view, target);
    draw_water(gpu_, view, target, reflections_);
    timer.end_pass("water");
    if (!view.shadows) {
        scatter_.draw_blobs(gpu_, view);
        timer.end_pass("shadows");
    }
    if (has_edge_ink(*view.look)) {
        edges_.draw(gpu_, view, target, [&] {
            scatter_.draw_cards(gpu_, view);
            scatter_.draw_grass(gpu_, view, detail.grass_density);
        });
        timer.end_pass("ink");
    }
    draw_blended(gpu_, view);
    draw_pane_ink(gpu_, view);
    draw_weather(gpu_, view);
    draw_room(gpu_, view);
    draw_screen_passes(gpu_, view, target);
    timer.end_pass("effects");
}

/// The sky comes after the near scenery, which hides much of it, and before all that fades into it.
void WorldPass::draw_scenery(const RenderView& view) {
    const Drawables scenery = things_in(view, Role::scenery);
    const auto that_fade = [&](bool fades) {
        return those_of(scenery,
                        [&](const Drawable& item) { return view.fades(item.bounds) == fades; });
    };
    draw_solids(gpu_, view, that_fade(false));
    if (view.look->sky.is_there) {
        gpu_.timer.end_pass("solids");
        sky_.draw(gpu_, view);
        gpu_.timer.end_pass("sky");
    }
    draw_solids(gpu_, view, that_fade(true));
    gpu_.timer.end_pass("solids");
    scatter_.draw_cards(gpu_, view);
    gpu_.timer.end_pass("plants");
    draw_ink(gpu_, view, scenery);
    gpu_.timer.end_pass("ink");
}

/// Silhouettes come first, while the depth buffer holds only the scenery that may hide them.
void WorldPass::draw_figures_and_ground(const RenderView& view, const Detail& detail) {
    draw_silhouettes(gpu_, view);
    gpu_.timer.end_pass("silhouettes");
    draw_solids(gpu_, view, things_in(view, Role::figure));
    gpu_.timer.end_pass("solids");
    draw_ink(gpu_, view, those_of(view.visible, [&](const Drawable& item) {
                 return role_of(*view.look, *item.thing) != Role::scenery;
             }));
    gpu_.timer.end_pass("ink");
    scatter_.draw_grass(gpu_, view, detail.grass_density);
    gpu_.timer.end_pass("plants");
    draw_ground(gpu_, view);
    gpu_.timer.end_pass("ground");
}

void WorldPass::release_targets() {
    first_shadows_ = ShadowPass(gpu_.device.capabilities().is_software);
    other_shadows_ = ShadowPass(false);
    edges_.release();
}

} // namespace benday
