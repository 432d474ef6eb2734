#include "benday/render/passes/frame_pass.hpp"

#include "benday/assets/internal/white_image.hpp"
#include "benday/render/passes/card_fading.hpp"
#include "benday/render/passes/passes.hpp"

#include <algorithm>
#include <utility>

namespace benday {
namespace {

/// Ink is marked in the alpha channel, so nothing else may need that.
bool can_mark_ink(const Scene& scene) {
    const auto is_opaque = [](const Viewport& viewport) {
        return viewport.background.alpha == 255;
    };
    return scene.look.outline && scene.screen_passes.empty() &&
           std::ranges::all_of(scene.viewports, is_opaque);
}

bool fills_picture(const Scene& scene) {
    float pixels = 0;
    for (const Viewport& viewport : scene.viewports) {
        pixels += viewport.area.size.x * viewport.area.size.y;
    }
    return pixels == static_cast<float>(scene.size.x * scene.size.y);
}

} // namespace

FramePass::FramePass(Gpu& gpu) : gpu_(gpu), world_(gpu), sprites_(gpu) {}

void FramePass::draw(const Scene& scene, const Detail& detail, Target& output,
                     const std::optional<Rehearsal>& rehearsal) {
    if (std::exchange(detail_, detail) != detail) {
        world_target_.reset();
        world_.release_targets();
    }
    const RenderFrame frame{&scene, &scene.look, gpu_.begin_frame(scene), rehearsal};
    sprites_.begin_frame(scene.sprites);
    world_.begin_frame(frame);
    gpu_.timer.end_pass("uploads");

    if (!fills_picture(scene)) {
        output.bind_colour();
        gpu_.device.clear(scene.background);
    }
    if (!scene.viewports.empty()) {
        draw_viewports(frame, detail, output);
    }
    draw_overlay(frame, detail, output);
}

void FramePass::draw_viewports(const RenderFrame& frame, const Detail& detail, Target& output) {
    const Scene& scene = *frame.scene;
    const bool is_stretched = detail.world_scale != 1;
    const bool marks_ink = is_stretched && can_mark_ink(scene);
    Target* target = &output;
    if (is_stretched || detail.samples > 0) {
        const ivec2 size = glm::ceil(vec2{scene.size} * detail.world_scale);
        target = &keep_target(world_target_, gpu_.device, {size, Planes::all, detail.samples});
        if (!fills_picture(scene)) {
            target->bind();
            gpu_.device.clear(scene.background);
        }
    }
    for (const Viewport& viewport : scene.viewports) {
        RenderView view(frame, viewport, detail.world_scale);
        view.marks_ink = marks_ink;
        world_.draw(std::move(view), viewport, detail, *target);
    }
    if (is_stretched) {
        BENDAY_ASSERT(detail.samples == 0);
        draw_stretched(gpu_, *target, marks_ink ? std::optional(scene.look.ink) : std::nullopt,
                       output);
    } else if (target != &output) {
        target->copy_to(output, {.size = scene.size}, Planes::colour);
    }
    gpu_.timer.end_pass("stretch");
    for (const Viewport& viewport : scene.viewports) {
        draw_ripples(gpu_, scene, viewport, output);
        draw_tape(gpu_, scene.look, output, viewport.area);
    }
    gpu_.timer.end_pass("effects");
}

void FramePass::draw_overlay(const RenderFrame& frame, const Detail& detail, Target& output) {
    const Scene& scene = *frame.scene;
    const OverlayOpacities opacities = fade_cards(frame);
    std::size_t drawn = 0;
    const auto draw_sprites_before = [&](std::size_t end) {
        for (; drawn < std::min(end, scene.sprites.size()); ++drawn) {
            sprites_.add(output, scene.sprites[drawn], opacities.sprites[drawn]);
        }
        sprites_.flush(output);
        gpu_.timer.end_pass("sprites");
    };
    for (std::size_t index = 0; index < scene.insets.size(); ++index) {
        const Inset& inset = scene.insets[index];
        const Rect& area = inset.viewport.area;
        draw_sprites_before(inset.sprites_below);
        if (opacities.insets[index] == 1) {
            draw_inset(frame, inset, detail, output);
            continue;
        }
        // Its own parts overlap, so it is drawn whole, and what lay under it is blended over that.
        Target& under = keep_target(under_inset_, gpu_.device, {scene.size, Planes::colour});
        output.copy_to(under, output.pixels_of(area), Planes::colour);
        draw_inset(frame, inset, detail, output);
        sprites_.add(output, under, area, 1 - opacities.insets[index]);
    }
    draw_sprites_before(scene.sprites.size());
    for (const Viewport& viewport : scene.viewports) {
        add_whiteout(scene.look, viewport.area, output);
    }
    sprites_.flush(output);
}

void FramePass::draw_inset(const RenderFrame& frame, const Inset& inset, const Detail& detail,
                           Target& output) {
    const Viewport& viewport = inset.viewport;
    const RenderView view(frame, viewport, 1);
    if (inset.is_lit) {
        world_.draw(view, viewport, detail, output);
        draw_ripples(gpu_, *frame.scene, viewport, output);
        draw_tape(gpu_, *frame.look, output, viewport.area);
        add_whiteout(*frame.look, viewport.area, output);
    } else {
        output.bind_colour(viewport.area);
        gpu_.device.clear(viewport.background);
        draw_flat(gpu_, view);
    }
    gpu_.timer.end_pass("insets");
}

void FramePass::add_whiteout(const Look& look, const Rect& area, Target& output) {
    if (look.whiteout > 0) {
        sprites_.flush(output);
        sprites_.add(output,
                     {.image = white_image(),
                      .corner = area.corner,
                      .across = {area.size.x, 0},
                      .down = {0, area.size.y}},
                     std::min(look.whiteout, 1.0f));
    }
}

} // namespace benday
