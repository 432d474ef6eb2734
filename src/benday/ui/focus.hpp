#pragma once

#include "benday/scene/camera.hpp"

#include <optional>
#include <span>

namespace benday {

/// Spatial navigation: the index of the target that gets the focus when it moves from target `from`
/// in `direction`, which runs along an axis. Targets in line with `from` are preferred. Empty if no
/// target lies that way.
std::optional<int> next_target(std::span<const Rect> targets, int from, vec2 direction);

/// The index of the last target under a point, since later targets are drawn on top.
std::optional<int> target_at(std::span<const Rect> targets, vec2 point);

} // namespace benday
