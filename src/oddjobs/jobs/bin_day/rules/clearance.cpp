#include "oddjobs/jobs/bin_day/rules/clearance.hpp"

#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {

vec2 clear_place(const State& state, vec2 from, vec2 wanted, float radius) {
    const vec2 off_truck = truck_body(state.world.truck.pose).push_out(wanted, radius);
    return state.town().keep_clear(from, off_truck, radius);
}

} // namespace oddjobs::bin_day
