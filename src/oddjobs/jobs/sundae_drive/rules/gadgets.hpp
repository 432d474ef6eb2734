#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Whether the turbo is burning.
bool is_boosting(const State& state);

/// Whether the truck has it, it has rested, and for the turbo whether the truck is under way.
bool may_boost(const State& state);
bool may_shout(const State& state);

void boost(State& state);

/// A tap of `attack` turns the jingle on or off. With a megaphone, holding it calls everyone round.
void work_loudspeaker(State& state, int seat, benday::Buttons pressed);

/// Call it once a tick.
void rest_gadgets(State& state);

} // namespace oddjobs::sundae_drive
