#pragma once

#include "benday/render/internal/gpu.hpp"
#include "benday/render/internal/shadow_pass.hpp"
#include "benday/render/internal/shot.hpp"

#include <optional>

namespace benday {

// The passes that keep nothing between frames. Each draws into the bound target.

/// Everything but the ground. What has no silhouette is marked as scenery in the stencil.
void draw_solids(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows);

void draw_ground(Gpu& gpu, const Shot& shot, const std::optional<ShadowMap>& shadows);

/// The outline: each hull's far side, pushed outward on the screen.
void draw_ink(Gpu& gpu, const Shot& shot);

void draw_blobs(Gpu& gpu, const Shot& shot, std::span<const Blob> blobs);

/// Shows things that have a silhouette where `cover` lies over them.
void draw_silhouettes(Gpu& gpu, const Shot& shot, Cover cover);

/// Things in their own colours, each over the one before.
void draw_flat(Gpu& gpu, const Shot& shot, Colour background);

} // namespace benday
