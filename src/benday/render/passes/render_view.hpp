#pragma once

#include "benday/render/internal/gpu.hpp"

namespace benday {

struct ShadowMap {
    const GpuTexture* texture = nullptr;
    mat4 from_world{1}; ///< To texture coordinates and depth, each from 0 to 1.
    float texel_metres = 0;
    vec3 disc{}; ///< Where shadows fade out: its middle in texture coordinates, and 1 / its radius.
    bool filters_solids = true;       ///< The ground, where most shadows fall, is always filtered.
    std::span<const Bounds> shadowed; ///< Boxes that hold all of its shadows.
};

/// A frame that is drawn only so that its pipelines get compiled. Nothing is culled, and every
/// thing counts as lying where these say.
struct Rehearsal {
    bool is_in_shadow = false;
    bool is_far = false;
};

/// What all views of one frame share.
struct RenderFrame {
    const Scene* scene = nullptr;
    const Look* look = nullptr; ///< The scene's, as a rule.
    std::span<const Drawable> things;
    std::optional<Rehearsal> rehearsal;
};

/// What one camera sees of a scene: the input of every pass.
struct RenderView : RenderFrame {
    /// Sets the camera up and culls the things, which keep the scene's order. `scale` is the
    /// target's size over the scene's.
    RenderView(const RenderFrame& frame, const Viewport& viewport, float scale);

    void sort_near_to_far();

    /// What a pass that looks through this camera draws of its things.
    Selection selection(MeshPart part, Cull cull) const;

    /// Whether the shadow map may hold a shadow that falls in a box.
    bool may_be_shadowed(const Bounds& bounds) const;

    /// Whether a box reaches so far that the fog fades it into the sky.
    bool fades(const Bounds& bounds) const;

    /// Metres at which things start to fade into the sky, and one over how far that takes. Both are
    /// 0 if nothing does.
    vec2 vanishing() const;

    /// A length in pixels at 720 lines, on the target.
    float scaled_pixels(float pixels) const;

    /// The area that so many pixels of the target cover, at a w of 1 in clip space. It is 0 in a
    /// rehearsal.
    float square_metres_in(float pixels) const;

    /// The outline's width on the target.
    float ink_pixels() const;

    /// Toward the sun, or the flash.
    vec3 toward_light() const;

    /// 1 for a camera 22 m or more from its target, a half down to 15 m, a quarter to half of that,
    /// and so on.
    /// It goes in steps, since dots and shadows would slide over the ground as it changed.
    float camera_scale() const;

    Camera camera; ///< With its near plane filled in.
    Layers sees = 0;
    float aspect = 1;
    mat4 view_projection{1};
    Rect area;              ///< On the target.
    float target_lines = 0; ///< The whole target's height, by which dots and ink are sized.
    Drawables visible;
    Drawables backdrop; ///< In view or not. None of it is in `visible`.

    std::optional<ShadowMap> shadows;
    const GpuTexture* light_grid =
        nullptr;            ///< Set if the scene has lights, and it is night or they shine.
    bool marks_ink = false; ///< Whether ink gets an alpha of 0, for the stretch to find it by.
};

/// From 0 to 1.
float night_of(const Look& look);

/// What the night multiplies colours by.
vec3 moonlight_of(const Look& look);

/// A rectangle of `area` that holds a box as the camera sees it. All of the area, if the box
/// reaches behind the eye.
Rect area_covered(const Bounds& bounds, const mat4& view_projection, const Rect& area);

} // namespace benday
