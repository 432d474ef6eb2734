#pragma once

#include "oddjobs/jobs/sundae_drive/bot/knack.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// Drives in lane toward the crew's next goal. It never turns round, but goes round the block.
class Pilot {
public:
    Pilot(const State& state, const Knack& knack);

    /// Call it once a tick, before anything else.
    void keep_track();

    /// The stick that drives on, at no more than `limit` metres a second.
    vec2 stick(float limit);

    /// Whether the truck could stop here and leave junctions clear.
    bool may_stop() const;

    /// Whether it has stood so long behind something that only a reset will help.
    bool is_held_up() const;

private:
    void join_lane();
    void renew_goal();
    Passage choose_passage(const Block& block, Heading entrance);
    float safe_speed() const;

    const State& state_;
    Knack knack_;
    Course course_;
    std::optional<Goal> goal_;
    Heading goal_side_ = Heading::north; ///< The arm of its chunk that the goal is on.
    int ticks_held_up_ = 0;
};

} // namespace oddjobs::sundae_drive
