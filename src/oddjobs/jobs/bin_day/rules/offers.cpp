#include "oddjobs/jobs/bin_day/rules/offers.hpp"

#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::within;

/// Keeps the nearest of the offers that are within reach.
class Nearest {
public:
    explicit Nearest(vec2 from) : from_(from) {}

    void consider(const Offer& offer, float reach) {
        if (!within(from_, offer.position, reach)) {
            return;
        }
        if (!found() || within(from_, offer.position, glm::distance(from_, best.position))) {
            best = offer;
        }
    }

    bool found() const {
        return best.verb != Verb::nothing;
    }

    Offer best;

private:
    vec2 from_;
};

void consider_mates(const World& world, Nearest& nearest) {
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        if (world.crew[seat].doing == Doing::knocked_out) {
            nearest.consider({Verb::help_up, seat, world.crew[seat].position}, reach::mate);
        }
    }
}

void consider_fires(const World& world, Nearest& nearest) {
    for (int index = 0; index < std::ssize(world.fires); ++index) {
        if (world.fires[index].state == FireState::burning) {
            nearest.consider({Verb::douse, index, world.fires[index].position}, reach::fire);
        }
    }
}

void consider_loads(const World& world, bool has_bucket, Nearest& nearest) {
    for (int index = 0; index < std::ssize(world.loads); ++index) {
        const Load& load = world.loads[index];
        if (load.state != LoadState::standing && load.state != LoadState::spilled) {
            continue;
        }
        if (load.kind == LoadKind::skip) {
            nearest.consider({Verb::lift_skip, index, load.position}, reach::skip);
        } else if (load.kind == LoadKind::bin || !has_bucket) {
            nearest.consider({Verb::pick_up, index, load.position}, reach::load);
        }
    }
}

void consider_taps(const State& state, vec2 from, Nearest& nearest) {
    nearest.consider({Verb::fill, none, tap_of(state.world.truck.pose, from)}, reach::tap);
    for (const Fixture& fixture : state.town().plot(state.town().roads.tile_at(from)).fixtures) {
        if (fixture.kind == Furniture::hydrant) {
            nearest.consider({Verb::fill, none, fixture.position}, reach::tap);
        }
    }
}

void consider_cab(const State& state, vec2 from, Nearest& nearest) {
    const Truck& truck = state.world.truck;
    if (is_fitted(*state.level, PowerUp::cab_key) && truck.driver == none) {
        nearest.consider({Verb::climb_in, none, levers_of(truck.pose, from)}, reach::cab_door);
    }
}

Offer offer_with_rubbish(const State& state, const Worker& worker, const Load& load) {
    const vec2 hopper = hopper_of(state.world.truck.pose);
    const float usual = load.kind == LoadKind::skip ? reach::skip_to_hopper : reach::hopper;
    const float needed = usual + extra_hopper_reach(*state.level);
    if (load.state == LoadState::carried && within(load.position, hopper, needed)) {
        return {Verb::tip, worker.holding, hopper};
    }
    return {Verb::put_down, worker.holding, worker.position};
}

/// Keeps the target that lies closest to straight ahead.
class Straightest {
public:
    Straightest(const Worker& thrower, float range) : thrower_(thrower) {
        constexpr float loose_throw = 0.6f;
        best.position = thrower.position + thrower.facing * (range * loose_throw);
    }

    /// `pull` is added to the cosine, so that the target that matters most wins a close call.
    void consider(const Target& target, float pull, float range) {
        const vec2 way = benday::direction_of(target.position - thrower_.position);
        const float score = glm::dot(way, thrower_.facing) + pull;
        if (score > best_score_ && within(target.position, thrower_.position, range)) {
            best = target;
            best_score_ = score;
        }
    }

    Target best;

private:
    const Worker& thrower_;
    float best_score_ = 0.87f; ///< 30° off: wide enough for a keyboard's eight directions.
};

} // namespace

Offer offer_for(const State& state, int seat) {
    const World& world = state.world;
    const Worker& worker = world.crew[seat];
    if (worker.doing == Doing::driving) {
        return {Verb::climb_out, none, worker.position};
    }
    if (!worker.is_up()) {
        return {};
    }
    const Load* held = load_held(world, seat);
    // A mate or a fire comes before whatever else lies nearer.
    Nearest nearest(worker.position);
    consider_mates(world, nearest);
    if (held && held->kind != LoadKind::bucket) {
        const Offer offer = offer_with_rubbish(state, worker, *held);
        const bool would_rather_help = offer.verb == Verb::put_down && held->kind == LoadKind::bin;
        return would_rather_help && nearest.found() ? nearest.best : offer;
    }
    const bool has_water = held != nullptr && held->full;
    if (has_water) {
        consider_fires(world, nearest);
    }
    if (nearest.found()) {
        return nearest.best;
    }

    consider_loads(world, held != nullptr, nearest);
    if (!has_water) {
        consider_taps(state, worker.position, nearest);
    }
    if (held && !nearest.found()) {
        return {Verb::put_down, worker.holding, worker.position};
    }
    // The cab never comes before a load, or a grab at a bin could stop the truck.
    if (held == nullptr && (!nearest.found() || nearest.best.verb == Verb::fill)) {
        consider_cab(state, worker.position, nearest);
    }
    return nearest.best;
}

Target throw_target(const State& state, int seat) {
    constexpr float hopper_pull = 0.08f;
    const World& world = state.world;
    const Worker& worker = world.crew[seat];
    const Load& load = world.loads[worker.holding];
    const float range = throw_range(*state.level, seat);
    const float hopper_range = hopper_throw_range(*state.level, seat);

    Straightest straightest(worker, range);
    if (load.kind == LoadKind::bin &&
        can_throw_into_hopper(*state.level, world.truck.pose, worker.position, hopper_range)) {
        straightest.consider({TargetKind::hopper, none, hopper_of(world.truck.pose)}, hopper_pull,
                             hopper_range);
    }
    for (int index = 0; index < std::ssize(world.fires); ++index) {
        const Fire& fire = world.fires[index];
        if (load.kind == LoadKind::bucket && load.full && fire.state == FireState::burning) {
            straightest.consider({TargetKind::fire, index, fire.position}, hopper_pull, range);
        }
    }
    for (int mate = 0; mate < std::ssize(world.crew); ++mate) {
        if (can_catch(world.crew[mate])) {
            straightest.consider({TargetKind::mate, mate, world.crew[mate].position}, 0, range);
        }
    }
    return straightest.best;
}

bool can_throw_into_hopper(const Level& level, benday::Pose truck, vec2 from, float range) {
    const bool is_open =
        is_fitted(level, PowerUp::wide_hopper) || truck_body(truck).to_local(from).x < 1;
    return is_open && within(from, hopper_of(truck), range);
}

vec2 best_water(const Town& town, benday::Pose truck, vec2 from, vec2 to) {
    const auto detour = [&](vec2 water) {
        return glm::distance(from, water) + glm::distance(water, to);
    };
    vec2 best = tap_of(truck, (from + to) / 2.0f);
    for (const vec2 end : {from, to}) {
        for (const Fixture& fixture : town.plot(town.roads.tile_at(end)).fixtures) {
            const bool is_usable =
                fixture.kind == Furniture::hydrant && play_area(truck).contains(fixture.position);
            if (is_usable && detour(fixture.position) < detour(best)) {
                best = fixture.position;
            }
        }
    }
    return best;
}

bool is_at_levers(const World& world, int seat) {
    const vec2 position = world.crew[seat].position;
    return within(position, levers_of(world.truck.pose, position), reach::levers);
}

bool can_catch(const Worker& worker) {
    return worker.holding == none && worker.is_up();
}

const Load* load_held(const World& world, int seat) {
    const int index = world.crew[seat].holding;
    return index == none ? nullptr : &world.loads[index];
}

} // namespace oddjobs::bin_day
