#include "oddjobs/jobs/sundae_drive/rules/race.hpp"

#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rival.hpp"
#include "oddjobs/jobs/sundae_drive/rules/rules.hpp"

namespace oddjobs::sundae_drive {

State race_start(const Tuning& tuning, const benday::Options& options) {
    constexpr int flavours = 4;
    constexpr int regions_round = 3;
    constexpr float head_start = 16;
    const Progress own = read_progress(options);
    Progress progress{.built = tuning.counter.toppings_after,
                      .flavours = own.flavours,
                      .freezer = 1,
                      .livery = own.livery};
    for (int index = 0; index < flavour_count; ++index) {
        progress.flavours[index].is_owned = index < flavours;
        progress.flavours[index].stock = index < flavours ? freezer_room(progress, tuning) : 0;
    }
    progress.gadgets.fill(true);
    hear_of_regions(progress, {}, regions_round);

    Tuning brisk = tuning;
    brisk.days.ticks = tuning.rival.race_ticks;
    benday::Options fresh = options;
    write_progress(fresh, progress);
    State state = starting_state(brisk, fresh);
    state.is_race = true;
    state.progress.orders.clear();
    state.truck.plays_jingle = true;

    const benday::Vehicle& truck = state.truck.body;
    bring_rival(state, {truck.position + truck.forward * head_start, truck.forward});
    return state;
}

void judge_race(State& state) {
    if (state.ticks_closed) {
        const bool is_ahead = state.tally.earned >= state.tally.rival_takings;
        state.outcome = is_ahead ? benday::Outcome::won : benday::Outcome::lost;
    }
}

} // namespace oddjobs::sundae_drive
