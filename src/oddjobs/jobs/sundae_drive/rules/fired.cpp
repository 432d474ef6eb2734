#include "oddjobs/jobs/sundae_drive/rules/fired.hpp"

#include "oddjobs/jobs/sundae_drive/rules/days.hpp"

namespace oddjobs::sundae_drive {

void fire_events(State& state, const benday::Input& input) {
    if (input.fires("heatwave")) {
        begin_occasion(state, Occasion::heatwave);
    }
    if (input.fires("school-out")) {
        begin_occasion(state, Occasion::school_out);
    }
    if (input.fires("craze")) {
        begin_occasion(state, Occasion::craze);
    }
    if (input.fires("new-day")) {
        begin_day(state);
    }
}

} // namespace oddjobs::sundae_drive
