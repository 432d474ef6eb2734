#include "oddjobs/jobs/bin_day/rules/aiming.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::within;

/// Keeps the target that lies closest to straight ahead.
class Straightest {
public:
    Straightest(benday::Pose thrower, float range) : thrower_(thrower) {
        constexpr float loose_throw = 0.6f;
        best.position = thrower.position + thrower.forward * (range * loose_throw);
    }

    /// `pull` is added to the cosine, so that the target that matters most wins a close call.
    void consider(const Target& target, float pull, float range) {
        const vec2 way = benday::direction_of(target.position - thrower_.position);
        const float score = glm::dot(way, thrower_.forward) + pull;
        if (score > best_score_ && within(target.position, thrower_.position, range)) {
            best = target;
            best_score_ = score;
        }
    }

    Target best;

private:
    benday::Pose thrower_;
    float best_score_ = 0.87f; ///< 30° off: wide enough for a keyboard's eight directions.
};

/// Added to the cosine of whatever a throw is most likely meant for.
constexpr float likely_pull = 0.08f;

/// A mate flies into the hopper, over a hedge, or as far as the street goes.
Target toss_target(const State& state, int seat) {
    constexpr float step = 0.5f;
    const Worker& worker = state.world.crew[seat];
    const float range = throw_range(*state.level, seat);
    const RoadGrid& roads = state.town().roads;
    Straightest straightest(worker.pose(), range);
    vec2 farthest = worker.position;
    while (!within(farthest, straightest.best.position, step) &&
           roads.is_road(roads.tile_at(farthest + worker.facing * step))) {
        farthest += worker.facing * step;
    }
    straightest.best.position = farthest;
    straightest.consider({TargetKind::hopper, none, hopper_of(state.world.truck.pose)}, 0, range);
    for (const Yard& yard : state.level->yards) {
        straightest.consider({.position = yard.area.centre}, likely_pull, range);
    }
    return straightest.best;
}

void consider_intakes(const State& state, int seat, const Load& load, vec2 from,
                      Straightest& straightest) {
    const World& world = state.world;
    const float range = hopper_throw_range(*state.level, seat);
    if (!load.fuse.is_lit &&
        (load.is_sorted() || can_throw_into_hopper(*state.level, world.truck.pose, from, range))) {
        // A stroke is aimed while running at the bin, so it is allowed to be far less true.
        constexpr float stroke_pull = 0.3f;
        straightest.consider(intake_for(world.truck.pose, load, from),
                             load.lies() ? stroke_pull : likely_pull, range);
    }
    const std::optional<Rival>& rival = world.conditions.rival;
    if (rival && !load.is_heavy() && (rival->takes_bins || load.fuse.is_lit)) {
        straightest.consider({TargetKind::rival, none, rival->position}, 2 * likely_pull,
                             rival_throw_range(*state.level, seat));
    }
}

} // namespace

Target target_for(const State& state, int seat, const Load& load) {
    const World& world = state.world;
    const Worker& worker = world.crew[seat];
    const float range = throw_range(*state.level, seat);
    const vec2 from = load.lies() ? load.position : worker.position;
    // Whoever hauls something heavy faces it, and so aims by the stick.
    const vec2 way =
        load.is_heavy() ? benday::direction_of(worker.stick, worker.facing) : worker.facing;
    Straightest straightest({from, way}, range);
    if (load.fuse.is_lit && load.state == LoadState::carried) {
        // With nobody to take it, it goes straight up.
        straightest.best = {TargetKind::mate, seat, worker.position};
    }
    if (load.kind != LoadKind::bucket) {
        consider_intakes(state, seat, load, from, straightest);
    }
    for (int index = 0; index < std::ssize(world.fires); ++index) {
        const Fire& fire = world.fires[index];
        if (load.kind == LoadKind::bucket && load.full && fire.state == FireState::burning) {
            straightest.consider({TargetKind::fire, index, fire.position}, likely_pull, range);
        }
    }
    for (int mate = 0; mate < std::ssize(world.crew); ++mate) {
        if (mate != seat && !load.is_heavy() && can_catch(world.crew[mate])) {
            // Glass or paper on the wrong side is better off with a mate than with the chute.
            const float pull = is_astray(world, load) || load.fuse.is_lit ? 1.5f * likely_pull : 0;
            straightest.consider({TargetKind::mate, mate, world.crew[mate].position}, pull, range);
        }
    }
    return straightest.best;
}

bool can_throw(const State& state, int seat) {
    const Load* held = load_held(state.world, seat);
    if (held == nullptr) {
        return state.world.crew[seat].carrying != none;
    }
    return !held->is_heavy() || wears(*state.level, seat, PowerUp::lifting_belt);
}

Target throw_target(const State& state, int seat) {
    BENDAY_ASSERT(can_throw(state, seat));
    const Load* held = load_held(state.world, seat);
    return held == nullptr ? toss_target(state, seat) : target_for(state, seat, *held);
}

bool can_throw_into_hopper(const Level& level, benday::Pose truck, vec2 from, float range) {
    const bool is_open =
        is_fitted(level, PowerUp::wide_hopper) || truck_body(truck).to_local(from).x < 1;
    return is_open && within(from, hopper_of(truck), range);
}

float rival_throw_range(const Level& level, int seat) {
    constexpr float further = 3;
    return throw_range(level, seat) + further;
}

} // namespace oddjobs::bin_day
