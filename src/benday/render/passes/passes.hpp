#pragma once

#include "benday/render/device/target.hpp"
#include "benday/render/passes/render_view.hpp"

namespace benday {

// The passes that keep nothing between frames. Each draws into the bound target, after `bind_view`.

/// Which pass draws a thing.
enum class Role {
    scenery, ///< Solid, and hides things that have a silhouette.
    figure,  ///< It has a silhouette, or glows.
    ground,
    water,
    glass,
};

Role role_of(const Look& look, const Thing& thing);

/// The view's visible things of that role.
Drawables things_in(const RenderView& view, Role role);

/// Lit surfaces, as far as they are opaque.
void draw_solids(Gpu& gpu, const RenderView& view, DrawableSpan items);
void draw_ground(Gpu& gpu, const RenderView& view);

/// What shows through of blended things, from far to near. It comes after all that is solid.
void draw_blended(Gpu& gpu, const RenderView& view);

/// It looks at what the target holds, so it comes after all that may lie under it. `reflections`
/// is a cube map, or null.
void draw_water(Gpu& gpu, const RenderView& view, Target& target, const GpuTexture* reflections);

/// It too looks at what the target holds.
void draw_glass(Gpu& gpu, const RenderView& view, Target& target);

/// Blacks out all that is not within the scene's room.
void draw_room(Gpu& gpu, const RenderView& view);

/// Unlit, and with a depth range of its own, so the depth must be cleared before the world is
/// drawn. It marks the stencil, for the sky to keep off.
void draw_backdrop(Gpu& gpu, const RenderView& view);

/// The scene's own, each of which reads what the one before has left in the target.
void draw_screen_passes(Gpu& gpu, const RenderView& view, Target& target);

/// Fills the target's colour with a smaller picture. If that has its ink marked, `ink` is the
/// ink's colour, and lines come out crisp. Leaves the target to be bound again.
void draw_stretched(Gpu& gpu, const Target& picture, std::optional<Colour> ink, Target& target);

/// Snowflakes, and raindrops with their rings.
void draw_weather(Gpu& gpu, const RenderView& view);

/// Bends the picture behind each ripple. Binds the target itself.
void draw_ripples(Gpu& gpu, const Scene& scene, const Viewport& viewport, Target& target);

/// Redraws an area of the target as a tape that is being wound back. Binds the target itself.
void draw_tape(Gpu& gpu, const Look& look, Target& target, const Rect& area);

/// The outline: each hull's far side, pushed outward on the screen. Sheets and cut-outs have no far
/// side, so they are drawn again behind themselves, shifted each way.
void draw_ink(Gpu& gpu, const RenderView& view, DrawableSpan items);

/// The outline of evenly blended things, such as a pane. It comes after they are drawn.
void draw_pane_ink(Gpu& gpu, const RenderView& view);

/// Outlines things that have a silhouette, where the scenery hides them. That must be all that has
/// been drawn so far.
void draw_silhouettes(Gpu& gpu, const RenderView& view);

/// Things in their own colours, each over the one before.
void draw_flat(Gpu& gpu, const RenderView& view);

} // namespace benday
