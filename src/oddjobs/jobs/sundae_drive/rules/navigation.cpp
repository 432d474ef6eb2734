#include "oddjobs/jobs/sundae_drive/rules/navigation.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>
#include <tuple>

namespace oddjobs::sundae_drive {
namespace {

using Kind = Destination::Kind;

std::optional<Destination> destination_in(const State& state, const ChunkPlan& plan) {
    const Order* party = open_order(state, OrderKind::party);
    const Order* tower = open_order(state, OrderKind::tower);
    if (plan.pitch && tower != nullptr && tower->load > 0 && tower->chunk == plan.chunk) {
        return Destination{Kind::tower, &plan, *plan.pitch};
    }
    if (plan.pitch && party != nullptr && party->chunk == plan.chunk) {
        return Destination{Kind::party, &plan, *plan.pitch};
    }
    if (plan.depot) {
        return Destination{Kind::depot, &plan, *plan.depot};
    }
    if (plan.landmark && !state.is_race &&
        std::ranges::count(state.progress.landmarks, plan.region.id) == 0) {
        return Destination{Kind::landmark, &plan, *plan.landmark};
    }
    if (plan.site && plan.pitch && is_known(state.progress, plan.region.id)) {
        return Destination{Kind::site, &plan, *plan.pitch};
    }
    return std::nullopt;
}

} // namespace

Stretch Destination::stretch() const {
    return {plan->chunk, address.side};
}

vec2 place_of(const State& state, const Destination& destination) {
    return state.city.offset_of(*destination.plan) + destination.address.pose.position;
}

std::vector<Destination> destinations(const State& state) {
    std::vector<Destination> found;
    for (const auto& plan : state.city.plans()) {
        if (const std::optional<Destination> there = destination_in(state, *plan)) {
            found.push_back(*there);
        }
    }
    std::ranges::sort(found, {}, [&](const Destination& each) {
        return std::tuple(ticks_to(state, each),
                          glm::distance(place_of(state, each), state.truck.body.position),
                          each.plan->chunk.y, each.plan->chunk.x);
    });
    return found;
}

int ticks_to_drive(float metres) {
    constexpr float usual_speed = 10;
    return benday::to_ticks(metres / usual_speed);
}

int ticks_to(const State& state, const Destination& destination) {
    const float by_road =
        chunk_metres * static_cast<float>(state.city.distance_to(destination.plan->chunk));
    const float straight = glm::distance(place_of(state, destination), state.truck.body.position);
    return ticks_to_drive(std::max(by_road, straight));
}

float Route::metres() const {
    float sum = 0;
    for (const Leg& leg : legs) {
        sum += std::abs(leg.along.y - leg.along.x);
    }
    return sum;
}

Route route_to(const State& state, const Destination& destination) {
    constexpr std::size_t most_legs = 16;
    const Stretch goal = destination.stretch();
    const vec2 end = destination.address.pose.position;
    benday::Pose start = driver_pose(state);
    Route route{.turns_round =
                    should_turn_round(state.city, start, goal, Ways::short_cuts, chunk_metres)};
    start.forward *= route.turns_round ? -1.0f : 1.0f;
    Course course = course_from(state.city, start, goal, Ways::short_cuts);
    while (route.legs.size() < most_legs) {
        const Passage& passage = course.passages.front();
        const float stop = passage.lane.nearest(end);
        const bool is_last = passage.chunk == goal.chunk &&
                             benday::within(passage.lane.at(stop).position, end, street_edge);
        route.legs.push_back({passage, {course.along, is_last ? stop : passage.lane.length()}});
        const ChunkPlan* next = state.city.plan(course.next_chunk());
        if (is_last || next == nullptr) {
            break;
        }
        course = {
            {passage_toward(state.city, *next, course.next_entrance(), goal, Ways::short_cuts)}};
    }
    return route;
}

std::optional<Destination> suggested_destination(const State& state) {
    const std::vector<Destination> all = destinations(state);
    const auto first = [&](const auto& suits) {
        const auto found = std::ranges::find_if(all, suits);
        return found == all.end() ? std::nullopt : std::optional(*found);
    };
    const auto first_of = [&](Kind kind) {
        return first([kind](const Destination& each) { return each.kind == kind; });
    };
    const auto has_trade = [&](const Destination& each) {
        const float hours = hours_open(state, ticks_to(state, each));
        return each.kind == Kind::party ||
               buyers_at(state, *each.plan, hours) > state.tuning.customers.quiet_crowd;
    };
    for (const std::optional<Destination>& best :
         {first_of(Kind::tower), is_stock_low(state) ? first_of(Kind::depot) : std::nullopt,
          first(has_trade), first_of(Kind::landmark), first_of(Kind::site)}) {
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

std::optional<Destination> current_destination(const State& state) {
    const std::optional<Chunk>& chosen = state.navigation.chosen;
    const ChunkPlan* plan = chosen ? state.city.plan(*chosen) : nullptr;
    const std::optional<Destination> there =
        plan != nullptr ? destination_in(state, *plan) : std::nullopt;
    return there ? there : suggested_destination(state);
}

void turn_map(State& state, int seat, int step) {
    constexpr std::size_t most_choices = 16;
    Navigation& navigation = state.navigation;
    const bool was_open = navigation.open_ticks > 0;
    navigation.open_ticks = benday::to_ticks(has_stopped(state) ? 30 : 3);
    navigation.seat = seat;
    state.tell(Happening::read_map, 0, seat);
    const std::optional<Destination> now = current_destination(state);
    if (!was_open || !now) {
        return;
    }
    // An order's place is offered however far off it is.
    std::vector<Chunk> choices;
    for (const Destination& each : destinations(state)) {
        if (choices.size() < most_choices || each.kind == Kind::party || each.kind == Kind::tower) {
            choices.push_back(each.plan->chunk);
        }
    }
    const auto index = std::ranges::find(choices, now->plan->chunk) - choices.begin();
    navigation.chosen = choices.at((index + step + std::ssize(choices)) % std::ssize(choices));
}

void follow_route(State& state) {
    constexpr int glance = benday::to_ticks(3);
    Navigation& navigation = state.navigation;
    navigation.open_ticks = std::max(navigation.open_ticks - 1, 0);
    if (!has_stopped(state) && navigation.open_ticks > glance) {
        navigation.open_ticks = 0;
    }
    if (navigation.chosen == state.city.origin() && navigation.open_ticks == 0 &&
        has_stopped(state)) {
        navigation.chosen.reset();
    }
}

} // namespace oddjobs::sundae_drive
