#pragma once

#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

namespace oddjobs::sundae_drive {

/// One of the row under which a cone slides: a flavour's, or else a topping's.
struct Dispenser {
    int flavour = nobody;
    Topping topping = Topping::none;
};

/// From left to right: the flavours that the crew owns, and the toppings once customers want any.
std::vector<Dispenser> dispensers_of(const State& state);

/// Which of the row gives the next of what an order still needs, from left to right. It is the
/// row's length if nothing is needed.
int next_dispenser(std::span<const Dispenser> row, const Treat& rest);

/// The place at the counter's right end, where a cone is handed over.
float counters_end(const State& state);

/// Gives a seat an empty cone. Any scoops on the old one go back in their tubs.
void put_cone_back(State& state, Hand& hand);

/// One tick of a seat at the counter. `slide` runs from -1 to 1, and `pressed` are the buttons that
/// have just gone down.
void work_counter(State& state, int seat, float slide, benday::Buttons pressed);

/// Gives each seat at the counter one of those who are asking. Call it once a tick.
void share_out_orders(State& state);

/// Takes the top scoop off a cone, with any topping.
void lose_top_scoop(State& state, int seat, Happening how);

} // namespace oddjobs::sundae_drive
