#pragma once

#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// In a puzzle, bots share out the gates, set them to the solver's answer and press go; but they
/// leave the thinking to any person who has a seat. In Rush they mind the junctions: all of them,
/// or beside people every other one. The state must outlive the bot.
std::unique_ptr<benday::Bot> make_handler_bot(const State& state, int seat, benday::Skill skill);

} // namespace oddjobs::bag_drop
