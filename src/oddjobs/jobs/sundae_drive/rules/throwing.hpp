#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// So far ahead, the hatch has time to get a scoop ready for a passer-by.
constexpr float passer_by_notice = 55;

/// Whom `use` would give one scoop to, from the roof, by the cannon or on foot. On the roof the
/// stick chooses: its x runs right and its y up, as the camera looks.
int choose_target(const State& state, int seat, vec2 stick);

/// Whether a cone from the roof could go to them.
bool is_in_throwing_range(const State& state, const Customer& customer);

/// Throws, fires or hands a scoop to the seat's target. The cannon fires even with none.
void offer_scoop(State& state, int seat);

/// The nearest on the hatch's side who would catch a scoop from it, within so many metres of the
/// moving truck and not behind it. With a flavour, only one who wants that.
const Customer* passer_by(const State& state, float metres, std::optional<int> flavour = {});

/// Whom a seat's cone would be tossed to from the counter's end. It must be one plain scoop.
const Customer* catcher_for(const State& state, int seat);

/// Throws a seat's cone to them.
void toss_cone(State& state, int seat, const Customer& catcher);

/// Moves the cones that are in the air, and sells those that arrive.
void fly_cones(State& state);

/// Does nothing for a flavour that is not owned.
void choose_flavour(State& state, int seat, int flavour);

/// The next owned flavour, by a `step` of 1 or -1.
int flavour_beside(const Progress& progress, int flavour, int step);

/// Where a target stands. Empty if it has gone.
std::optional<vec2> place_of_target(const State& state, int target);

} // namespace oddjobs::sundae_drive
