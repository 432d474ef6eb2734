#pragma once

#include "oddjobs/career/job_career.hpp"
#include "oddjobs/career/save.hpp"
#include "oddjobs/jobs/bin_day/level/extras.hpp"

namespace oddjobs::bin_day {

/// A run is so many days in the town, and then as many in the village.
constexpr int days_in_a_place = 5;

/// The modes, by their names in `Options::mode`.
constexpr std::string_view round_mode = "round";
constexpr std::string_view king_mode = "king";
constexpr std::string_view siege_mode = "siege";
constexpr std::string_view endless_mode = "endless";

/// What a contract gives. Gear and a second chance come on signing, and the rest on passing.
enum class Reward { none, bonus, gear, rerolls, sale, second_chance };

constexpr std::array<std::string_view, 6> reward_names{"none",    "bonus", "gear",
                                                       "rerolls", "sale",  "second_chance"};

/// What a contract costs, besides its twists.
enum class Catch { none, two_stars, no_shop, half_pay, bare_lorry, bare_crew };

constexpr std::array<std::string_view, 6> catch_names{"none",     "two_stars",  "no_shop",
                                                      "half_pay", "bare_lorry", "bare_crew"};

/// The terms on which one day of a run is played.
struct Contract {
    std::vector<std::string> twists;
    Reward reward = Reward::none;
    Catch snag = Catch::none;

    bool operator==(const Contract&) const = default;
};

enum class ShopDoor { open, shut, sale };

constexpr std::array<std::string_view, 3> shop_door_names{"open", "shut", "sale"};

/// The save holds one run of each kind. The daily run stays in the town, and ignores unlocks.
enum class RunKind { ordinary, daily };

/// Bin Day's days in a row, as they stand between two of them.
struct Run {
    std::string seed;  ///< The daily run's is its date.
    int days_done = 0; ///< The storm is not counted.
    Extras extras;     ///< Only the gear and the story are kept.
    RunKind kind = RunKind::ordinary;

    int cash = 0;   ///< What the shop takes.
    int earned = 0; ///< All pay so far, which is the daily run's score.
    int seats = 1;  ///< Of the last day that paid. Prices go by it.
    std::vector<std::string> twists_dealt;
    std::optional<Contract> contract; ///< Once it is signed, the day has begun.
    int tries = 0;                    ///< Earlier ones at this day. Each try has other streets.
    int second_chances = 0;

    ShopDoor shop = ShopDoor::open;
    int rerolls = 0; ///< Of this morning's shelves.
    int free_rerolls = 0;

    bool is_in_village() const;

    /// The place and the mode of the next day.
    std::string_view place() const;
    std::string_view mode() const;

    bool operator==(const Run&) const = default;
};

struct DailyRecords {
    std::string date; ///< Of the latest daily run that has ended.
    int score = 0;    ///< The best on that date.
    int best = 0;
};

struct EndlessRecords {
    int bins = 0;
    int shifts = 0;
};

struct Career {
    bool is_taught = false;
    int days_done = 0; ///< Over all runs and single days.
    bool has_time_machine = false;
    bool has_village = false;
    bool has_met_king = false;
    bool has_met_siege = false;
    std::vector<std::string> twists_played;
    int best_in_town = 0; ///< The hardest difficulty that was fully won.
    int best_in_village = 0;
    int best_pay = 0;
    EndlessRecords endless;
    DailyRecords daily;
    std::optional<Run> run;
    std::optional<Run> daily_run;
    int runs = 0; ///< That were played to their last day. The save has it at its top level.

    static constexpr std::string_view key = "bin_day";

    std::optional<Run>& run_of(RunKind kind);
    const std::optional<Run>& run_of(RunKind kind) const;

    /// Throws a `benday::Error` that names the key.
    static Career read(const benday::Entry& entry);
    void write(benday::Report& to) const;
};

const JobCareer& job_career();

} // namespace oddjobs::bin_day
