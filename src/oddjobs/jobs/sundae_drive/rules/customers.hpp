#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Everyone makes up their mind, and takes a step.
void move_customers(State& state);

void begin_doing(Customer& customer, Doing doing);

/// Whether they are on their way to the hatch, or in the queue.
bool is_calling_at_truck(const Customer& customer);

/// Null if they have gone.
const Customer* find_customer(const State& state, int id);
Customer* find_customer(State& state, int id);

} // namespace oddjobs::sundae_drive
