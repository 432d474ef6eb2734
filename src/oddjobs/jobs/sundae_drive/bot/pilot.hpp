#pragma once

#include "oddjobs/jobs/sundae_drive/bot/knack.hpp"
#include "oddjobs/jobs/sundae_drive/rules/routes.hpp"

namespace oddjobs::sundae_drive {

/// Drives in lane toward a goal. It turns round only from a stop.
class Pilot {
public:
    Pilot(const State& state, const Knack& knack);

    /// Call it once a tick, before anything else.
    void keep_track();

    /// It changes the way on, as far as that is not yet settled.
    void head_for(Stretch goal);

    /// The stick that drives on, at no more than `limit` metres a second.
    vec2 stick(float limit);

    /// Metres along the lane to a place in a chunk, if the lane is about to pass it.
    std::optional<float> metres_to(Chunk chunk, const Address& address) const;

    /// Whether the truck could stop here and leave junctions clear.
    bool may_stop() const;

    /// Whether the road ahead is free and straight enough for the turbo.
    bool is_road_open() const;

private:
    Ways ways() const;
    float metres_to_vehicles(bool oncoming) const;
    void think_of_passing(float limit);
    float safe_speed() const;

    const State& state_;
    const Knack& knack_;
    Course course_;
    Stretch goal_;
    int ticks_held_up_ = 0;
    int pushes_until_ = 0;
    int passes_until_ = 0;
    int turns_until_ = 0;
};

} // namespace oddjobs::sundae_drive
