#pragma once

#include "benday/platform/seating.hpp"
#include "benday/platform/steam.hpp"
#include "oddjobs/career/party_night.hpp"
#include "oddjobs/career/shop.hpp"
#include "oddjobs/career/wallet.hpp"
#include "oddjobs/jobs/sundae_drive/trade/tuning.hpp"
#include "oddjobs/profile/stored.hpp"
#include "oddjobs/shell/preferences.hpp"
#include "oddjobs/shell/stage.hpp"
#include "oddjobs/shell/studio.hpp"
#include "oddjobs/shell/toasts.hpp"

namespace oddjobs {

/// All that lasts for as long as the game is open, and that the book's pages share.
struct Desk {
    /// Throws `benday::Error` if the game's own files cannot be read, or there is no display.
    Desk(const Folders& where, const Stage::Settings& picture,
         std::unique_ptr<benday::Steam> started);

    std::unique_ptr<benday::Steam> steam; ///< Null without Steam.
    std::vector<std::string> faults; ///< Of the player's files that are left out, and not yet told.
    Folders folders;
    Languages languages;
    Stored<Preferences> preferences;

    /// From the command line. Each stands in for its preference until the player changes that.
    std::optional<std::string> given_language;
    std::optional<benday::Quality> given_quality;
    bool is_in_big_picture = false; ///< It fills the screen, in the same way.
    std::string system_language = "en";

    Stored<Save> save;
    Shop shop;
    Tariff tariff;
    std::optional<PartyNight> party; ///< The latest, which may be over.
    std::unique_ptr<benday::Job> bin_day;
    std::unique_ptr<benday::Job> sundae_drive;
    std::unique_ptr<benday::Job> bag_drop;
    std::unique_ptr<benday::Job> dust_up;
    std::unique_ptr<benday::Job> wobble_league;
    std::vector<std::unique_ptr<benday::Job>> retired_jobs; ///< Open spreads may still use them.
    sundae_drive::Tuning sundae_tuning;

    Stage stage;
    Studio studio;
    benday::Devices devices;
    benday::Seating seating;
    benday::Soundscape sounds; ///< Of this frame.
    Toasts toasts;
    std::string last_seed; ///< The first is from the clock, and each gives the next.

    /// The code of the one that the game speaks now.
    std::string language() const;

    bool is_full_screen() const;
    void toggle_full_screen();

    /// Another at every call.
    std::string new_seed();

    /// Throws `benday::Error` for a name that is no job's.
    const benday::Job& job_named(std::string_view name) const;

    /// Opens the jobs again, with the tuning as it is now. Throws `benday::Error`.
    void reload_tuning();

    /// The seats of the next game: all four, or without bots those that people have.
    int seats() const;

    /// For the next game, but for its seed, place and difficulty.
    benday::Options options(const benday::Job& job) const;

    /// For Sundae Drive, to carry on where the save is.
    benday::Options drive_options() const;
};

} // namespace oddjobs
