#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/dust_up/rules/state.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

namespace oddjobs::dust_up {

/// At the edges of a view, points the short way to the aliens that it does not show, to the prize,
/// and to the chute for a watched cleaner whose bag is filling.
void draw_edge_markers(const Sight& sight, const State& state, std::span<const Figure> figures,
                       benday::SeatSet seats);

/// Says over each power-up what it does.
void draw_goody_captions(const Sight& sight, const State& state, const benday::Locale& locale);

} // namespace oddjobs::dust_up
