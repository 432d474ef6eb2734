#pragma once

#include "benday/core/entry.hpp"
#include "benday/core/save_file.hpp"
#include "benday/play/job.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/career/party_progress.hpp"
#include "oddjobs/career/wares.hpp"
#include "oddjobs/jobs/bag_drop/board/chapters.hpp"
#include "oddjobs/jobs/bin_day/level/extras.hpp"
#include "oddjobs/jobs/sundae_drive/trade/progress.hpp"
#include "oddjobs/jobs/wobble_league/club/fixture.hpp"

#include <set>

namespace oddjobs {

constexpr int most_money = 999'999'999;

/// A run is so many days in the town, and then as many in the village.
constexpr int days_in_a_place = 5;

/// Bin Day's days in a row, as they stand between two of them.
struct Run {
    std::string seed;
    int days_done = 0; ///< The storm is not counted.
    bin_day::Extras extras;

    bool is_in_village() const;
};

struct BinDayCareer {
    bool is_taught = false;
    int days_done = 0; ///< Over all runs and single days.
    bool has_time_machine = false;
    bool has_village = false;
    int best_in_town = 0; ///< The hardest difficulty that was fully won.
    int best_in_village = 0;
    int best_pay = 0;
    std::optional<Run> run;
};

/// The ice-cream truck has a till of its own.
struct SundaeCareer {
    std::string seed; ///< Of its city. Empty before the first drive.
    sundae_drive::Progress progress;
};

struct BagDropCareer {
    std::array<int, bag_drop::level_names.size()> stars{}; ///< The best for each. 0 is unsolved.
    int endless = 0;                                       ///< Made puzzles that were solved.
    int dailies = 0;
    std::string last_daily; ///< The date of the last that was solved, as 2026-12-25.
    int best_rush = 0;      ///< The hardest difficulty that was won.
};

struct DustUpCareer {
    int matches = 0;
    std::array<int, 2> rounds_won{}; ///< As tidy, and as mess.
    int quickest_win = 0;            ///< Of a round, in ticks. 0 is none yet.

    /// Against bots alone, by their skill.
    std::array<int, benday::skill_names.size()> matches_won{};
};

struct WobbleCareer {
    struct Record {
        int played = 0;
        int won = 0;
        int best = 0; ///< Goals or ring-outs in one match, or the percentage of an arena.
    };

    std::array<Record, wobble_league::sport_names.size()> sports{};

    /// Against bots alone, by their skill.
    std::array<int, benday::skill_names.size()> matches_won{};

    wobble_league::Entrants entrants{{{0, 0}, {1, 1}, {2, 2}, {3, 3}}};
    wobble_league::Finds found; ///< At the grounds.
};

struct PartyCareer {
    int nights = 0; ///< That people played to the end.
    int won = 0;    ///< Those of them that a person won.
    int best = 0;   ///< The most points of one person in one night.
    std::optional<PartyProgress> unfinished;
};

/// How far an achievement has come.
struct Medal {
    bool is_earned() const {
        return !earned.empty();
    }

    int have = 0;
    std::string earned; ///< When, as in `LastGame`.
};

struct LastGame {
    std::string time; ///< UTC, as 2026-12-25T19:00:00Z. Empty before the first game.
    std::string job;
    std::string place;
    int seats = benday::most_seats;
};

/// All progress. A job that is added gets a section of its own, which older saves simply lack.
struct Save {
    int money = 0; ///< The wallet that every job pays into.
    int runs = 0;  ///< That were played to their last day.
    LastGame last_game;
    std::array<benday::Costume, benday::most_seats> costumes;
    BinDayCareer bin_day;
    SundaeCareer sundae_drive;
    BagDropCareer bag_drop;
    DustUpCareer dust_up;
    WobbleCareer wobble_league;
    PartyCareer party_night;
    std::set<Ware> bought;
    std::map<std::string, Medal, std::less<>> medals; ///< By their achievements' names.

    static constexpr std::string_view file_name = "save.json";
    static benday::SaveFile::Schema schema();

    /// Throws a `benday::Error` that names the key.
    static Save read(const benday::Entry& document);

    /// Sets the fields that it knows, and leaves others as they are.
    void write(benday::Report& document) const;
};

} // namespace oddjobs
