#pragma once

#include "oddjobs/jobs/wobble_league/rules/field.hpp"

namespace oddjobs::wobble_league {

/// Sets the springs that pull an animal's neck toward the shape of what it is doing, before the
/// world moves.
void pull_neck(Field& field, Animal& animal);

} // namespace oddjobs::wobble_league
