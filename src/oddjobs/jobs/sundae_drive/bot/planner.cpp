#include "oddjobs/jobs/sundae_drive/bot/planner.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/appetite.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::to_ticks;
using Kind = Destination::Kind;

/// What a stop should bring in, and how long its serving should take.
struct Forecast {
    float dollars = 0;
    float seconds = 0;
};

float seconds_to(const State& state, const Knack& knack, const Destination& there) {
    constexpr float share_of_cruise = 0.7f;
    const Ways ways = knack.takes_short_cuts ? Ways::short_cuts : Ways::roads;
    const benday::Vehicle& truck = state.truck.body;
    float metres =
        metres_by_route(state.city, {truck.position, truck.forward}, there.stretch(), ways);
    if (has_stopped(state)) {
        metres = std::min(metres, turning_metres + metres_by_route(state.city,
                                                                   {truck.position, -truck.forward},
                                                                   there.stretch(), ways));
    }
    return metres / (knack.cruise * share_of_cruise);
}

Forecast forecast_for(const State& state, const Knack& knack, const Destination& there,
                      float seconds) {
    constexpr float tips = 1.6f;
    const ChunkPlan& plan = *there.plan;
    const Order* tower = open_order(state, OrderKind::tower);
    if (there.kind == Kind::depot) {
        // A tower is only half way to its reward once it is loaded.
        return {tower != nullptr && tower->load == 0 ? 0.6f * static_cast<float>(tower->reward) : 0,
                4};
    }
    if (!plan.site) {
        return {static_cast<float>(state.tuning.days.landmark_reward), 0};
    }
    auto buyers =
        static_cast<float>(buyers_at(state, plan, hours_open(state, to_ticks(seconds + 8))));
    buyers *= state.rival && state.rival->is_selling && state.rival->goal == plan.chunk ? 0.3f : 1;
    float reward = 0;
    if (const Order* party = open_order(state, OrderKind::party);
        there.kind == Kind::party && party != nullptr) {
        buyers += static_cast<float>(party->need - party->have);
        reward = static_cast<float>(party->reward);
    }
    const float scoops = static_cast<float>(usual_scoops(state, *plan.site)) / 10;
    const float rate = static_cast<float>(going_rate(state, plan.region)) / 100;
    const float a_sale = 1.5f +
                         benday::seconds_per_tick * (knack.reaction_ticks + 2 * knack.press_ticks) +
                         scoops / 2;
    const float price =
        static_cast<float>(mean_cents(state.progress, state.tuning)) / cents_a_dollar;
    return {buyers * scoops * price * rate * tips + reward, 6 + buyers * a_sale};
}

std::optional<Destination> nearest_unworked_site(const State& state) {
    for (const Destination& there : destinations(state)) {
        if (there.plan->site && std::ranges::count(state.progress.today.visits, there.plan->chunk,
                                                   &Visit::chunk) == 0) {
            return there;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Destination> choose_destination(const State& state, const Knack& knack,
                                              std::optional<Chunk> goal) {
    constexpr std::size_t most_weighed = 12;
    std::optional<Destination> best = suggested_destination(state);
    const bool is_urgent = best && (best->kind == Kind::tower || best->kind == Kind::depot);
    if (is_urgent || knack.planning == Planning::suggested) {
        return best;
    }
    if (knack.planning == Planning::nearest) {
        return nearest_unworked_site(state);
    }
    const float seconds_left =
        benday::seconds_per_tick * (state.tuning.days.ticks - state.progress.ticks_today);
    std::vector<Destination> choices = destinations(state);
    choices.resize(std::min(choices.size(), most_weighed));
    float most = 0;
    for (const Destination& there : choices) {
        const float drive = seconds_to(state, knack, there);
        const Forecast forecast = forecast_for(state, knack, there, drive);
        const float in_time =
            std::clamp((seconds_left - drive) / std::max(forecast.seconds, 1.0f), 0.0f, 1.0f);

        // Every stop is followed by a drive to the next, which a small one does not pay for.
        constexpr float onward = 15;
        const float loyalty = goal == there.plan->chunk ? 1.25f : 1;
        const float rate =
            loyalty * forecast.dollars * in_time / (drive + forecast.seconds * in_time + onward);
        if (rate > most) {
            most = rate;
            best = there;
        }
    }
    return best;
}

} // namespace oddjobs::sundae_drive
