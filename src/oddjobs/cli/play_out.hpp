#pragma once

#include "benday/play/session.hpp"
#include "oddjobs/cli/arguments.hpp"

#include <functional>

namespace oddjobs::cli {

/// The fields with which every report of a game starts.
benday::Report::Fields name_game(const benday::Job& job, const benday::Game& game);

struct Playing {
    bool by_bots = false;              ///< Then the shot shows bots in the seats.
    int ticks = benday::endless_ticks; ///< Where it stops, unless `--ticks` is given.
    std::function<void()> before_tick; ///< May be empty.
};

/// Advances the session as fast as it can until it is over or the tick limit comes, takes the shot
/// that the arguments ask for, and reports.
benday::Report play_out(const Arguments& arguments, const benday::Job& job,
                        benday::Session& session, const Playing& playing);

} // namespace oddjobs::cli
