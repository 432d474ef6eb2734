#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// What a flavour fetches here and now, in percent of the usual price, and in dollars.
int price_percent(const State& state, int flavour);
int price_now(const State& state, int flavour);

/// Whether the truck stands in a depot's bay, where `use` restocks.
bool is_at_depot(const State& state);

/// What `use` would cost there. It is 0 if the freezer is full.
int restock_cost(const State& state);

/// How many scoops that would add. A crew that cannot pay is given a few.
int restock_scoops(const State& state);

/// From 0 to 1.
float share_of_day(const State& state);

/// Where the crew would do well to go next: a depot when stock is low, or else a party or a
/// landmark.
struct Goal {
    enum class Kind { depot, party, landmark };

    Kind kind = Kind::depot;
    Chunk chunk{};
    vec2 at{}; ///< In that chunk.
};

/// It may be slow: ask about once a second.
std::optional<Goal> next_goal(const State& state);

/// Where in its chunk a party is held: on the street, with the guests on the pavement to the right.
benday::Pose party_place(const benday::Streets& streets);

/// Fills the freezer as far as the money goes.
void restock(State& state, int seat);

/// Lowers a flavour's price in this region, after a sale.
void lower_price(State& state, int flavour);

/// Call it once a tick.
void let_prices_recover(State& state);

} // namespace oddjobs::sundae_drive
