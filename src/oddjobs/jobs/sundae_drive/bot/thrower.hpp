#pragma once

#include "oddjobs/jobs/sundae_drive/bot/knack.hpp"

namespace oddjobs::sundae_drive {

/// Throws from the roof: at passers-by, at boats and at the rival. It leaves crowds to the hatch.
class Thrower {
public:
    Thrower(const State& state, int seat, const Knack& knack);

    /// The seat must be on the roof.
    void work(benday::Controls& controls, benday::SeatSet people);

private:
    bool is_fair_game(int target, benday::SeatSet people) const;
    void throw_at(benday::Controls& controls, int target);
    benday::Button way_to(int flavour) const;

    const State& state_;
    int seat_;
    const Knack& knack_;
    int target_ = nobody;
    int ready_at_ = 0;
    int rests_until_;
};

} // namespace oddjobs::sundae_drive
