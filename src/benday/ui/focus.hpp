#pragma once

#include "benday/scene/camera.hpp"

#include <optional>
#include <span>

namespace benday {

/// The target that a push in `direction`, which runs along an axis, leads to from target `from`.
/// Those in line with it come first. Empty if none lies that way.
std::optional<int> next_target(std::span<const Rect> targets, int from, vec2 direction);

/// The last of the targets under a point, since later ones are drawn on top.
std::optional<int> target_at(std::span<const Rect> targets, vec2 point);

} // namespace benday
