#pragma once

#include "benday/render/passes/render_view.hpp"

#include <functional>

namespace benday {

/// Calls `draw` with a few frames that between them use every pipeline that a level is likely to.
/// They have one of each kind of thing in `scene`, near and far and in shadow and out of it, with
/// any lamp or night and without, and what any level may come to show: a smear, a silhouette, a
/// splash, a ripple, a flat inset, and each kind of sprite.
void for_each_rehearsal(const Scene& scene,
                        const std::function<void(const Scene&, const Rehearsal&)>& draw);

} // namespace benday
