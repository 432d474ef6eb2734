#include "oddjobs/jobs/bin_day/rules/offers.hpp"

#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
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

void consider_loads(const State& state, vec2 from, bool has_bucket, Nearest& nearest) {
    for (int index = 0; index < std::ssize(state.world.loads); ++index) {
        const Load& load = state.world.loads[index];
        if (!load.lies() || load.is_hidden || !within(from, load.position, reach::skip) ||
            state.town().has_wall_between(from, load.position)) {
            continue;
        }
        if (load.is_heavy()) {
            nearest.consider({Verb::lift_heavy, index, load.position}, reach::skip);
        } else if (load.kind == LoadKind::bin || !has_bucket) {
            nearest.consider({Verb::pick_up, index, load.position}, reach::load);
        }
    }
}

void consider_machines(const State& state, Nearest& nearest) {
    if (is_worth_crushing(state)) {
        nearest.consider({Verb::crush, none, hopper_of(state.world.truck.pose)}, reach::hopper);
    }
    for (const Call& call : state.world.conditions.calls) {
        if (call.task == Task::crank) {
            nearest.consider({Verb::crank, none, call.position}, reach::crank);
        }
    }
}

/// A mate must be right in front, and not busy with anything heavy.
void consider_lifting_mates(const State& state, int seat, Nearest& nearest) {
    constexpr float in_front = 0.6f;
    const World& world = state.world;
    const Worker& worker = world.crew[seat];
    for (int mate = 0; mate < std::ssize(world.crew); ++mate) {
        const Worker& other = world.crew[mate];
        const Load* held = load_held(world, mate);
        if (mate != seat && can_be_knocked_over(state, mate) && other.carrying == none &&
            (held == nullptr || !held->is_heavy()) &&
            is_in_cone(worker.pose(), reach::lift_mate, in_front, other.position)) {
            nearest.consider({Verb::lift_mate, mate, other.position}, reach::lift_mate);
        }
    }
}

/// A spring glove reaches the bin that its wearer faces, even over a hedge.
void consider_snatching(const State& state, int seat, Nearest& nearest) {
    constexpr float straight_ahead = 0.87f;
    const float reach = state.tuning().gear.gloves_reach;
    for (int index = 0; index < std::ssize(state.world.loads); ++index) {
        const Load& load = state.world.loads[index];
        if (load.can_be_whacked_away() &&
            is_in_cone(state.world.crew[seat].pose(), reach, straight_ahead, load.position)) {
            nearest.consider({Verb::snatch, index, load.position}, reach);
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
    if (is_fitted(*state.level, PowerUp::cab_key) && truck.driver == none &&
        state.level->has_levers()) {
        nearest.consider({Verb::climb_in, none, levers_of(truck.pose, from)}, reach::cab_door);
    }
}

Offer offer_with_rubbish(const State& state, const Worker& worker, const Load& load) {
    const Target intake = intake_for(state.world.truck.pose, load, worker.position);
    const float usual = load.is_heavy() ? reach::skip_to_hopper : reach::hopper;
    const float needed = usual + extra_hopper_reach(*state.level);
    if (load.state != LoadState::carried || !within(load.position, intake.position, needed)) {
        return {Verb::put_down, worker.holding, worker.position};
    }
    if (intake.kind == TargetKind::hopper && is_crushing(state.world)) {
        return {Verb::wait, none, intake.position};
    }
    // A full hopper is crushed with an elbow, so that a crew with full hands is never stuck.
    const bool is_full = intake.kind == TargetKind::hopper && is_hopper_full(state);
    return {is_full ? Verb::crush : Verb::tip, worker.holding, intake.position};
}

} // namespace

float whack_reach(const Level& level, int seat) {
    return reach::whack + extra_whack_reach(level, seat);
}

Offer offer_for(const State& state, int seat) {
    const World& world = state.world;
    const Worker& worker = world.crew[seat];
    if (worker.doing == Doing::driving) {
        return {Verb::climb_out, none, worker.position};
    }
    if (!worker.is_up()) {
        return {};
    }
    if (worker.carrying != none) {
        return {Verb::put_down, none, worker.position};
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

    consider_loads(state, worker.position, held != nullptr, nearest);
    if (!nearest.found()) {
        consider_machines(state, nearest);
    }
    if (!has_water && state.level->pieces.has(Piece::fires)) {
        consider_taps(state, worker.position, nearest);
    }
    if (held && !nearest.found()) {
        return {Verb::put_down, worker.holding, worker.position};
    }
    // The cab never comes before a load, or a grab at a bin could stop the truck.
    if (held == nullptr && (!nearest.found() || nearest.best.verb == Verb::fill)) {
        consider_cab(state, worker.position, nearest);
    }
    if (!nearest.found() && wears(*state.level, seat, PowerUp::spring_gloves)) {
        consider_snatching(state, seat, nearest);
    }
    if (!nearest.found() && state.level->extras.has_accidents) {
        consider_lifting_mates(state, seat, nearest);
    }
    return nearest.best;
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

bool is_at_levers(const State& state, int seat) {
    const vec2 position = state.world.crew[seat].position;
    return state.level->has_levers() &&
           within(position, levers_of(state.world.truck.pose, position), reach::levers);
}

bool can_catch(const Worker& worker) {
    return worker.has_free_hands() && worker.is_up();
}

const Load* load_held(const World& world, int seat) {
    const int index = world.crew[seat].holding;
    return index == none ? nullptr : &world.loads[index];
}

} // namespace oddjobs::bin_day
