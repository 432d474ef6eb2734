#pragma once

#include "benday/play/options.hpp"
#include "oddjobs/jobs/bin_day/level/work.hpp"

#include <cstdint>
#include <filesystem>
#include <span>

namespace oddjobs::bin_day {

/// The numbers of data/tuning/bin-day.toml, which explains them. Times are in ticks here.
struct Tuning {
    struct Truck {
        float speed = 0;
        float acceleration = 0;
        int halt_ticks = 0;
        int brake_rest_ticks = 0;
        int doubt_ticks = 0;
    } truck;

    struct Crew {
        float run_speed = 0;
        float carry_speed = 0;
        float skip_speed = 0;
        float acceleration = 0;
        float dash_speed = 0;
        int dash_ticks = 0;
        int dash_rest_ticks = 0;
        int health = 0;
        int heal_ticks = 0;
        int knocked_out_ticks = 0;
        int stray_ticks = 0;
    } crew;

    struct Throwing {
        float range = 0;
        float long_from = 0;
        float speed = 0;
    } throwing;

    struct Fires {
        float break_out_distance = 0;
        int grow_ticks = 0;
        int spread_ticks = 0;
    } fires;

    struct Raccoons {
        float appear_distance = 0;
        float speed = 0;
        int health = 0;
        int wind_up_ticks = 0;
    } raccoons;

    struct Accidents {
        int tumble_ticks = 0;
        int immunity_ticks = 0;
        int puddle_ticks = 0;
        int carry_ticks = 0;
    } accidents;

    struct Hopper {
        int bins = 0;
        int bins_per_seat = 0;
        int crush_ticks = 0;
    } hopper;

    struct Ticking {
        int bins = 0;
        int fuse_ticks = 0;
        int hold_ticks = 0;
        int catches = 0;
        float blast_radius = 0;
    } ticking;

    struct Streak {
        int bins_per_step = 0;
        int most_times = 0;
    } streak;

    int sorting_percent = 0;

    struct Twists {
        float car_speed = 0;
        int car_gap_ticks = 0;
        int train_gap_ticks = 0;
        int manholes_per_street = 0;
        float ice_grip = 0;
        float gust_speed = 0;
        float torch_reach = 0;
        int stowaway_percent = 0;
        int gull_away_ticks = 0;
        int winch_turns = 0;
        float mud_pace = 0;
        int flock_sheep = 0;
    } twists;

    /// What a finale's star asks for: so many, and so many more for each seat.
    struct Need {
        int base = 0;
        int per_seat = 0;
    };

    struct Finales {
        Need guards;
        Need returns;
        Need stuffing;
        Need rams;
        Need blazes;
        Need charge;
        int siege_ticks = 0;
    } finales;

    struct Endless {
        int start_ticks = 0;
        int refund_percent = 0;
        int percent_lost_per_shift = 0;
    } endless;

    struct Scramble {
        int seconds = 0;
        int bins_per_tile = 0;
        int coin = 0;
        int coins_spilt = 0;
        int wages = 0;
    } scramble;

    struct Pay {
        WorkCount work;
        int long_throw = 0;
        int pass = 0;
        int sorted = 0;
        int defused = 0;
        int prize = 0;
        int fielded = 0;
        int incentive = 0;
        int second_under_par = 0;
    } pay;

    /// A machine on the truck that rests after each use.
    struct Gadget {
        float reach = 0;
        int rest_ticks = 0;
    };

    struct PowerUps {
        float hopper_reach = 0;
        float hopper_range = 0;
        Gadget grabber;
        Gadget cannon;
        int anchor_halt_ticks = 0;
        int anchor_rest_ticks = 0;
        float klaxon_reach = 0;
        int piggy_bank_percent = 0;
        int skates_percent = 0;
        float gloves_range = 0;
        float gloves_reach = 0;
        int hose_pours = 0;
        float mallet_reach = 0;
        int helmet_health = 0;
    } gear;

    struct Driving {
        float speed = 0;
        float acceleration = 0;
        float turn_rate = 0;
    } driving;

    struct TimeMachine {
        int uses = 0;
        int back_ticks = 0;
        int play_ticks = 0;
        int recharge_ticks = 0;
    } time_machine;

    struct Storm {
        WorkCount work;
        int need_percent = 0;
        int recharge_ticks = 0;
        int patience_ticks = 0;
        int runaway_ticks = 0;
    } storm;

    WorkCount allowance_ticks;

    /// Lengths are route costs: hundredths of a tile.
    struct Routes {
        int shortest = 0;
        int longest_direct = 0;
        int longest = 0;
        int side_street_percent = 0;
    } route;

    struct Difficulty {
        WorkCount hundredths_per_seat;
        int need_percent = 0;
        float slack = 0;
    };

    std::array<Difficulty, benday::hardest_difficulty> difficulties;

    std::uint64_t hash = 0;
};

/// Later files override the first. Throws `benday::Error`.
Tuning load_tuning(std::span<const std::filesystem::path> files);

} // namespace oddjobs::bin_day
