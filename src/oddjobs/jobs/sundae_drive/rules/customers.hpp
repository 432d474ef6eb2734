#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Everyone makes up their mind, and takes a step.
void move_customers(State& state);

void begin_doing(Customer& customer, Doing doing);

/// Whether they are in either van's queue.
bool is_in_queue(const Customer& customer);

/// Whether they are in a queue, or on their way to one.
bool is_calling(const Customer& customer);
bool is_calling_at_truck(const Customer& customer);

/// Whether they are at the truck's hatch, and have given their order.
bool is_asking_truck(const Customer& customer);

/// The velocity that takes them to a point, round whatever is in the way.
vec2 hurry_to(const State& state, const Customer& customer, vec2 goal);

/// Null if they have gone.
const Customer* find_customer(const State& state, int id);
Customer* find_customer(State& state, int id);

} // namespace oddjobs::sundae_drive
