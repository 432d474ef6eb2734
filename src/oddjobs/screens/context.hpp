#pragma once

#include "benday/app/screen.hpp"
#include "benday/platform/seating.hpp"
#include "benday/platform/steam.hpp"
#include "oddjobs/career/open_jobs.hpp"
#include "oddjobs/career/party/night.hpp"
#include "oddjobs/screens/profile.hpp"
#include "oddjobs/screens/rewards.hpp"
#include "oddjobs/screens/roster.hpp"
#include "oddjobs/screens/stage.hpp"
#include "oddjobs/screens/story/darkroom.hpp"
#include "oddjobs/screens/story/kept_games.hpp"
#include "oddjobs/screens/studio.hpp"
#include "oddjobs/screens/toasts.hpp"

#include <functional>
#include <memory>

namespace oddjobs {

/// The parts of the game that last for as long as it is open, and that its screens share.
struct Context {
    /// The stack must outlive it. Throws `benday::Error` if the game's own files cannot be read, or
    /// there is no display.
    Context(const Folders& where, const Stage::Settings& picture,
            std::unique_ptr<benday::Steam> started, benday::ScreenStack& stack);

    /// The seats of the next game: all four, or without bots those that people have.
    int seats() const;

    /// A job's default options, with the seats and the season of the next game.
    benday::Options next_options(const benday::JobFacts& job) const;

    /// Starts a frame as the players like it, with their names and costumes. With a size it is for
    /// a photograph, which may be taken only between frames.
    benday::Frame begin_picture(std::optional<benday::ivec2> pixels = {});

    /// Opens the jobs again, with the tuning as it is now. Throws `benday::Error`.
    void reload_tuning();

    std::unique_ptr<benday::Steam> steam; ///< Null without Steam.
    Profile profile;
    OpenJobs jobs;
    Stage stage;
    Studio studio;
    benday::Devices devices;
    benday::Seating seating;
    Roster roster;
    benday::Soundscape sounds; ///< What is to be heard in this frame.
    Toasts toasts;
    Rewards rewards;
    Darkroom darkroom;
    KeptGames kept_games;
    std::optional<PartyNight> party; ///< The latest party night, which may be over.
    ByType kept;                     ///< What a job's pages keep from one opening to the next.
    benday::ScreenStack& screens;
    bool wants_to_quit = false;
};

} // namespace oddjobs
