#pragma once

#include "oddjobs/cli/arguments.hpp"

#include <functional>

namespace oddjobs::cli {

/// The fields with which every report of a game starts.
benday::Report::Fields name_game(const benday::Job& job, const benday::Game& game);

/// Calls `step` as fast as it can until the game ends or the tick limit comes, takes the shot that
/// the arguments ask for, and reports. The shot shows bots in the seats if `by_bots`.
benday::Report play_out(const Arguments& arguments, const benday::Job& job,
                        const benday::Game& game, bool by_bots, const std::function<void()>& step);

} // namespace oddjobs::cli
