#pragma once

#include "oddjobs/jobs/dust_up/view/coach.hpp"
#include "oddjobs/jobs/dust_up/view/troupe.hpp"

namespace oddjobs::dust_up {

/// Over each of those seats that a person holds, their name and their prompt. Tags that would cover
/// each other move apart.
void draw_name_tags(const benday::Frame& frame, const Sight& sight, const State& state,
                    benday::SeatSet seats, const Troupe& troupe, const Coach& coach);

} // namespace oddjobs::dust_up
