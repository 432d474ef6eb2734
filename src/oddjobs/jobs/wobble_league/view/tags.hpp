#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"
#include "oddjobs/jobs/wobble_league/view/troupe.hpp"

#include <functional>

namespace oddjobs::wobble_league {

/// What a sport adds to an animal's tag.
using BadgeFor = std::function<std::optional<benday::Label>(int seat)>;

/// Under each animal's feet: its seat, on its team's colour. At the grounds only people have one.
void draw_tags(const benday::Frame& frame, const benday::Viewport& viewport, const Field& field,
               const Troupe& troupe, const BadgeFor& badge_for = {});

} // namespace oddjobs::wobble_league
