#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

/// An animal that is bitten gets free with so many presses.
constexpr int wriggles_to_escape = 5;

/// Where an animal's mouth holds things.
vec3 mouth_of(const Field& field, const Animal& animal);

/// After the world has moved: what the dashes have barged or bitten.
void settle_dashes(Field& field);
/// Before it moves: keeps what has been bitten in the biter's mouth, and ends any hold that one of
/// the two has lost.
void keep_holds(Field& field);
/// Lets go of a ball or a neck, and sends it the way that the animal faces.
void throw_catch(Field& field, int seat);

} // namespace oddjobs::wobble_league
