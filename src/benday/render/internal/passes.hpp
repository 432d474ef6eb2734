#pragma once

#include "benday/render/internal/gpu.hpp"
#include "benday/render/internal/render_view.hpp"
#include "benday/render/internal/shadow_pass.hpp"
#include "benday/render/internal/target.hpp"

#include <optional>

namespace benday {

// The passes that keep nothing between frames. Each draws into the bound target.

/// Everything but ground and water. What has no silhouette is marked as scenery in the stencil.
void draw_solids(Gpu& gpu, const RenderView& view, const std::optional<ShadowMap>& shadows);

void draw_ground(Gpu& gpu, const RenderView& view, const std::optional<ShadowMap>& shadows);

/// What shows through of blended things, from far to near. It comes after all that is solid.
void draw_blended(Gpu& gpu, const RenderView& view, const std::optional<ShadowMap>& shadows);

/// It looks at what the target holds, so it comes after all that may lie under it. `reflections`
/// is a cube map.
void draw_water(Gpu& gpu, const RenderView& view, const std::optional<ShadowMap>& shadows,
                Target& target, std::optional<GLuint> reflections);

/// It too looks at what the target holds.
void draw_glass(Gpu& gpu, const RenderView& view, Target& target);

/// `density` is the share of the nearest blades to draw.
void draw_grass(Gpu& gpu, const RenderView& view, float density);

void draw_cards(Gpu& gpu, const RenderView& view);

/// Blacks out all that is not within the scene's room.
void draw_room(Gpu& gpu, const RenderView& view);

/// Unlit, and with a depth range of its own, so the depth must be cleared before the world is
/// drawn.
void draw_backdrop(Gpu& gpu, const RenderView& view);

/// The post-process: lays `input`, graded, inked and fogged, over the sky that the target holds.
/// The target must have the depth of `input`.
void draw_dusk(Gpu& gpu, const RenderView& view, const Target& input);

/// The scene's own, each of which reads what the one before has left in the target.
void draw_screen_passes(Gpu& gpu, const RenderView& view, Target& target);

/// Fills the target's colour with a smaller picture, in under half the time that a software
/// renderer takes to blit it. Leaves the target to be bound again.
void draw_stretched(Gpu& gpu, const Target& picture, Target& target);

/// Snowflakes, and raindrops with their rings.
void draw_weather(Gpu& gpu, const RenderView& view);

/// Bends the picture behind each ripple. Binds the target itself.
void draw_ripples(Gpu& gpu, const Scene& scene, const Viewport& viewport, Target& target);

/// Redraws an area of the target as a tape that is being wound back. Binds the target itself.
void draw_tape(Gpu& gpu, const Look& look, Target& target, const Rect& area);

/// The outline: each hull's far side, pushed outward on the screen. Sheets and cut-outs have no far
/// side, so they are drawn again behind themselves, shifted each way.
void draw_ink(Gpu& gpu, const RenderView& view);

/// The outline of evenly blended things, such as a pane. It comes after they are drawn.
void draw_rims(Gpu& gpu, const RenderView& view);

void draw_blobs(Gpu& gpu, const RenderView& view, std::span<const Blob> blobs);

/// Shows things that have a silhouette where the stencil has `tag`.
void draw_silhouettes(Gpu& gpu, const RenderView& view, StencilTag tag);

/// Things in their own colours, each over the one before.
void draw_flat(Gpu& gpu, const RenderView& view, Colour background);

/// The see-through ones are marked in the stencil.
void draw_sprites(Gpu& gpu, std::span<const Sprite> sprites, ivec2 picture_size);

/// Fades an area to white, as far as the look asks. The whole target must be bound.
void draw_whiteout(Gpu& gpu, const Scene& scene, const Rect& area);

} // namespace benday
