#pragma once

#include "oddjobs/jobs/wobble_league/art/animal.hpp"
#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

/// The face that an animal makes at what it is doing, and at what is coming its way.
art::animals::Mood mood_of(const Field& field, const Animal& animal);
/// A neck that winds round its partner's or, with no partner, is tied in a knot. No springs could
/// pull one into those shapes.
art::animals::Neck tangled_neck(const Field& field, const Animal& animal, float seconds);

} // namespace oddjobs::wobble_league
