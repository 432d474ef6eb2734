#include "oddjobs/jobs/bag_drop/rules/fired.hpp"

namespace oddjobs::bag_drop {

void fire_events(State& state, const benday::Input& input) {
    if (state.rush && input.fires("bag")) {
        state.rush->hurry_next_bag();
    }
    if (state.rush && input.fires("missed-flight")) {
        state.rush->lose_oldest_bag(state.events);
    }
}

} // namespace oddjobs::bag_drop
