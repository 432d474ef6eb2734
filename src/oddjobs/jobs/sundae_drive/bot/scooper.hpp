#pragma once

#include "oddjobs/jobs/sundae_drive/bot/knack.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Finds a customer's flavour on the hotbar, a press at a time, and serves it.
class Scooper {
public:
    Scooper(const State& state, int seat, const Knack& knack);

    /// Works on the seat's target, once it has been that for `wait_ticks` and a moment's thought.
    void work(benday::Controls& controls, int wait_ticks = 0);

private:
    int flavour_for(const Customer& customer) const;
    benday::Button way_to(int flavour) const;

    const State& state_;
    int seat_;
    Knack knack_;
    benday::Random random_;
    int target_ = nobody;
    int seen_at_ = 0;
    int next_press_at_ = 0;
    bool slips_ = false;
};

} // namespace oddjobs::sundae_drive
