#include "oddjobs/jobs/bin_day/rules/ticking.hpp"

#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"

#include <algorithm>

namespace oddjobs::bin_day {

void light_fuse(State& state, Load& load) {
    if (load.contents == Contents::ticking && !load.fuse.is_lit) {
        load.fuse = {.is_lit = true, .burning = state.timer(state.tuning().ticking.fuse_ticks)};
        state.announce({Happening::fuse_lit, load.position});
    }
}

void count_catch(State& state, Load& load, int seat) {
    if (!load.fuse.is_lit || (seat == load.thrower && state.level->seats > 1)) {
        return;
    }
    if (++load.fuse.catches >= state.tuning().ticking.catches) {
        load.fuse = {};
        load.contents = Contents::rubbish;
        state.announce({Happening::defused, load.position, seat, state.tuning().pay.defused});
    }
}

int ticks_to_blow(const World& world, const Load& load) {
    const int end = load.fuse.burning.end;
    return (load.state == LoadState::carried ? std::min(end, load.fuse.hold.end) : end) -
           world.clock;
}

void blow_up(State& state, int index) {
    Load& load = state.world.loads[index];
    release_carriers(state.world, load);
    load.fuse = {};
    load.contents = Contents::rubbish;
    state.announce({Happening::exploded, load.position});
    knock_over_all_near(state, load.position, state.tuning().ticking.blast_radius,
                        Happening::bowled);
    come_to_rest(state, load, true);
}

void burn_fuses(State& state) {
    for (int index = 0; index < std::ssize(state.world.loads); ++index) {
        const Load& load = state.world.loads[index];
        const bool is_in_reach = load.lies() || load.state == LoadState::carried;
        if (load.fuse.is_lit && is_in_reach && ticks_to_blow(state.world, load) <= 0) {
            blow_up(state, index);
        }
    }
}

} // namespace oddjobs::bin_day
