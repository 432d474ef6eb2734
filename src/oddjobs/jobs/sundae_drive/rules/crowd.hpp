#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Brings people onto the pavements out of sight and to the sites, and drops those left behind.
void renew_crowd(State& state);

/// The same for a new day, when people may appear anywhere.
void fill_streets(State& state);

/// Whether a site's crowd is there, so many hours after opening.
bool is_busy(const ChunkPlan& plan, float hours);

/// How many at a site would buy, so many hours after opening, if nobody is served meanwhile.
int buyers_at(const State& state, const ChunkPlan& plan, float hours);

/// Today's record of a chunk, which is made if there is none.
Visit& visit_to(State& state, Chunk chunk);

/// They want no more, and their site has one buyer fewer.
void leave_crowd(State& state, Customer& customer);

/// Whoever is within so many metres and has not eaten chooses the truck, even from the rival's
/// queue. Passers-by are tempted.
void win_over(State& state, float metres);

} // namespace oddjobs::sundae_drive
