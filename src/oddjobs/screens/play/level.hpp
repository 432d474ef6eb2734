#pragma once

#include "benday/core/tasks.hpp"
#include "benday/platform/seating.hpp"
#include "benday/play/session.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/screens/play/play_settings.hpp"

#include <memory>

namespace oddjobs {

struct Context;

/// A session, and the view that shows it.
struct Level {
    Level(std::unique_ptr<benday::Game> game, benday::Session::Settings settings);

    /// Feeds each seat from the device that sits in it. The context must outlive the level.
    void connect(Context& context);

    /// In a level that takes the pointer, sends what that has done to the seat that it works for.
    void point(const benday::Signals& signals, const benday::Seating& seating);

    benday::Session session;
    std::unique_ptr<benday::View> view;
};

using LevelTask = benday::Task<std::unique_ptr<Level>>;

/// Makes a level in the background, with `make_game` if that is set. The job must outlive the task.
LevelTask load_level(const benday::Job& job, const benday::Options& options,
                     const benday::Session::Settings& settings, const MakeGame& make_game = {});

} // namespace oddjobs
