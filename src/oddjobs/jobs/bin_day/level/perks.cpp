#include "oddjobs/jobs/bin_day/level/perks.hpp"

#include <algorithm>

namespace oddjobs::bin_day {

bool is_fitted(const Level& level, PowerUp power_up) {
    return level.extras.truck.has(power_up);
}

bool wears(const Level& level, int seat, PowerUp power_up) {
    return level.extras.crew.at(seat).has(power_up);
}

float extra_hopper_reach(const Level& level) {
    return is_fitted(level, PowerUp::wide_hopper) ? level.tuning.gear.hopper_reach : 0;
}

float extra_whack_reach(const Level& level, int seat) {
    return wears(level, seat, PowerUp::mallet) ? level.tuning.gear.mallet_reach : 0;
}

float throw_range(const Level& level, int seat) {
    const bool has_gloves = wears(level, seat, PowerUp::spring_gloves);
    return level.tuning.throwing.range + (has_gloves ? level.tuning.gear.gloves_range : 0);
}

float hopper_throw_range(const Level& level, int seat) {
    const bool is_wide = is_fitted(level, PowerUp::wide_hopper);
    return throw_range(level, seat) + (is_wide ? level.tuning.gear.hopper_range : 0);
}

float running_speed(const Level& level, int seat, bool has_bin) {
    const Tuning& tuning = level.tuning;
    const bool is_slowed = has_bin && !wears(level, seat, PowerUp::lifting_belt);
    const float speed = is_slowed ? tuning.crew.carry_speed : tuning.crew.run_speed;
    const int skates = level.extras.crew.at(seat).count(PowerUp::skates);
    return speed * (1 + static_cast<float>(skates * tuning.gear.skates_percent) / 100);
}

int halt_ticks(const Level& level) {
    const int anchors = level.extras.truck.count(PowerUp::anchor);
    return level.tuning.truck.halt_ticks + anchors * level.tuning.gear.anchor_halt_ticks;
}

int brake_rest_ticks(const Level& level) {
    const int anchors = level.extras.truck.count(PowerUp::anchor);
    const int saved = anchors * level.tuning.gear.anchor_rest_ticks;
    return std::max(level.tuning.truck.brake_rest_ticks - saved, 0);
}

int interest_on(const Level& level, int pay) {
    const int banks = level.extras.truck.count(PowerUp::piggy_bank);
    return pay * banks * level.tuning.gear.piggy_bank_percent / 100;
}

} // namespace oddjobs::bin_day
