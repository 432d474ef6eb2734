#include "oddjobs/jobs/sundae_drive/rules/queues.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/appetite.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/customers.hpp"
#include "oddjobs/jobs/sundae_drive/rules/footing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::to_ticks;
using benday::Vehicle;
using benday::within;

constexpr float rivals_reach = 24;

/// So many at the front of a queue can order at once.
constexpr int asking_at_once = 2;

const Vehicle& van_of(const State& state, const Customer& customer) {
    return customer.is_rivals && state.rival ? state.rival->body : state.truck.body;
}

bool is_rival_open(const State& state) {
    return state.rival && state.rival->is_selling && state.rival->splat_ticks == 0;
}

bool hears_rival(const State& state, const Customer& customer, float reach) {
    return state.rival && is_rival_open(state) && !customer.is_won && !customer.is_guest &&
           customer.regular == nobody &&
           within(customer.position, state.rival->body.position, reach);
}

bool has_room(const State& state, bool is_rivals) {
    // He serves no faster for a long queue, and a short one leaves the truck something to win.
    constexpr int rivals_queue = 4;
    return std::ranges::count_if(state.customers, [&](const Customer& other) {
               return is_calling(other) && other.is_rivals == is_rivals;
           }) < (is_rivals ? rivals_queue : longest_queue);
}

bool has_van_left(const State& state, const Customer& customer) {
    return customer.is_rivals ? !is_rival_open(state) : !within(state.truck.body.velocity, {}, 3);
}

/// How many stand before them, or would if they joined now.
int place_in_queue(const State& state, const Customer& customer) {
    return static_cast<int>(std::ranges::count_if(state.customers, [&](const Customer& other) {
        return is_in_queue(other) && other.is_rivals == customer.is_rivals &&
               (!is_in_queue(customer) || other.ticket < customer.ticket);
    }));
}

/// The queue runs forward along the van's side, which leaves the hatch in view from behind. It
/// skips ground that is not free.
vec2 queue_point(const State& state, const Vehicle& van, int place) {
    constexpr vec2 spacing{1.5f, 0.12f};
    constexpr float apart = 1.3f;
    constexpr int most_steps = 3 * longest_queue;
    vec2 last = keep_clear(state, van.footprint().to_world(hatch_place));
    for (int step = 1; step < most_steps && place > 0; ++step) {
        const vec2 next = keep_clear(
            state, van.footprint().to_world(hatch_place + spacing * static_cast<float>(step)));
        if (!within(next, last, apart)) {
            last = next;
            --place;
        }
    }
    return last;
}

void set_off(Customer& customer, bool is_rivals) {
    begin_doing(customer, Doing::coming);
    customer.is_rivals = is_rivals;
}

vec2 come(State& state, Customer& customer) {
    constexpr int longest_walk = to_ticks(30);
    constexpr float joins_from = 2.5f;
    if (customer.ticks_doing > longest_walk) {
        leave_crowd(state, customer);
        begin_doing(customer, Doing::strolling);
        return {};
    }
    const Vehicle& van = van_of(state, customer);
    const vec2 tail = queue_point(state, van, place_in_queue(state, customer));
    const bool is_alongside = van.footprint().distance_to(customer.position) < 1.5f;
    if (within(customer.position, tail, joins_from) ||
        (is_alongside && customer.ticks_doing > longest_walk / 3)) {
        customer.ticket = ++state.last_number;
        begin_doing(customer, Doing::queueing);
    }
    return hurry_to(state, customer, tail);
}

/// Juggling at the hatch halves the loss.
void lose_patience(const State& state, Customer& customer) {
    const float haste = 0.8f + 0.1f * static_cast<float>(state.difficulty);
    const bool is_amused = std::ranges::any_of(state.hands, &Hand::is_juggling);
    const float share = (customer.doing == Doing::asking ? 1 : 0.5f) * (is_amused ? 0.5f : 1);
    const float loss = haste * share / static_cast<float>(state.tuning.customers.patience_ticks);
    customer.patience = std::max(customer.patience - loss, 0.0f);
}

/// Whether they have had enough of the truck's queue, and left it.
bool walks_out(State& state, Customer& customer) {
    constexpr float tempted_below = 0.85f;
    lose_patience(state, customer);
    if (customer.doing == Doing::queueing && customer.patience < tempted_below &&
        hears_rival(state, customer, 1.5f * rivals_reach) && has_room(state, true)) {
        state.events.push_back({.what = Happening::rival_stole, .at = customer.position});
        set_off(customer, true);
        return true;
    }
    const bool is_sold_out = customer.doing == Doing::asking && !make_do(state, customer.order);
    if (customer.patience > 0 && !is_sold_out) {
        return false;
    }
    state.events.push_back({.what = is_sold_out ? Happening::sold_out : Happening::gave_up,
                            .at = customer.position,
                            .flavour = customer.favourite()});
    if (!is_sold_out) {
        end_streak(state);
    }
    if (!customer.is_guest && !is_sold_out) {
        leave_crowd(state, customer);
    }
    customer.patience = 1;
    customer.ticks_attended = 0;
    begin_doing(customer, Doing::strolling);
    return true;
}

void ask(State& state, Customer& customer) {
    begin_doing(customer, Doing::asking);
    if (customer.is_rivals) {
        return;
    }
    make_do(state, customer.order);
    state.events.push_back(
        {.what = customer.regular == nobody ? Happening::asked : Happening::greeted,
         .at = customer.position,
         .flavour = customer.favourite(),
         .amount = customer.regular});
}

vec2 queue(State& state, Customer& customer) {
    constexpr float asks_from = 1.6f;
    constexpr int calls_out_after = to_ticks(3); // If the hatch is against a wall.
    if (!customer.is_rivals && walks_out(state, customer)) {
        return {};
    }
    const int place = place_in_queue(state, customer);
    const vec2 point = queue_point(state, van_of(state, customer), place);
    if (place < asking_at_once && customer.doing == Doing::queueing &&
        (within(customer.position, point, asks_from) || customer.ticks_doing > calls_out_after)) {
        ask(state, customer);
    }
    return hurry_to(state, customer, point);
}

} // namespace

vec2 call_at_van(State& state, Customer& customer) {
    if (!has_van_left(state, customer)) {
        return customer.doing == Doing::coming ? come(state, customer) : queue(state, customer);
    }
    if (is_asking_truck(customer)) {
        state.events.push_back(
            {.what = Happening::gave_up, .at = customer.position, .flavour = customer.favourite()});
    }
    customer.ticks_attended = 0;
    begin_doing(customer, Doing::strolling);
    return {};
}

bool answer_call(State& state, Customer& customer) {
    const bool truck_calls = customer.is_hailing && hears_truck(state, customer) &&
                             has_stopped(state) && has_room(state, false);
    const bool rival_calls = hears_rival(state, customer, rivals_reach) && has_room(state, true);
    if (!truck_calls && !rival_calls) {
        return false;
    }
    const auto gap_to = [&](const Vehicle& van) {
        return glm::distance(van.position, customer.position);
    };
    set_off(customer, rival_calls && state.rival &&
                          (!truck_calls || gap_to(state.rival->body) < gap_to(state.truck.body)));
    return true;
}

bool hears_truck(const State& state, const Customer& customer) {
    constexpr float seen_from = 6;
    constexpr float called_from = 70;
    const float earshot =
        customer.is_won ? called_from : jingle_reach(state.progress, state.tuning);
    // A party looks out for the truck.
    const float reach = customer.is_guest ? 2 * earshot : earshot;
    return within(customer.position, state.truck.body.position,
                  state.truck.plays_jingle ? reach : seen_from);
}

} // namespace oddjobs::sundae_drive
