#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

/// How far from its body's middle an animal's swing still hits another's.
float reach_of_swing(const Field& field, float charge);
/// The way that the neck points just now, as it sweeps from one shoulder round to the other.
vec2 sweep_of(const Animal& animal);

void start_swing(Field& field, int seat);
/// Ties two necks together or, with nobody for `other`, one in a knot.
void tangle(Field& field, int seat, int other);
/// Two who are tangled spring apart.
void untangle(Field& field, int seat);
/// After the world has moved: what the swings have hit.
void settle_swings(Field& field);

} // namespace oddjobs::wobble_league
