#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>

namespace oddjobs::dust_up {

constexpr int gravity = 10; ///< Millimetres a tick, each tick.

/// The mallet or the broom, as used on a rival.
struct Weapon {
    int wind_up_ticks = 0;
    int reach = 0;
    int miss_ticks = 0;
    int stun_ticks = 0;
    int push = 0;
};

/// In millimetres and ticks. data/tuning/dust-up.toml explains each number.
struct Tuning {
    static constexpr bool is_constant = true;

    int meter_ticks = 0;
    int broken_percent = 0;
    int fewest_things = 0;
    int most_things = 0;
    int stretch_percent = 0;
    int knockout_ticks = 0;

    int speed = 0;
    int run_up_ticks = 0;
    int jump_height = 0;
    int late_jump_ticks = 0;
    int early_press_ticks = 0;
    int reach = 0;
    int wind_up_ticks = 0;
    int swing_ticks = 0;
    int dizzy_ticks = 0;
    int lift_speed = 0;
    int lone_speed_percent = 0;
    int lone_meter_percent = 0;
    int swamped_meter_percent = 0;

    std::array<Weapon, 2> weapons; ///< By side.
    int guard_ticks = 0;
    int roll_ticks = 0;
    int roll_rest_ticks = 0;
    int throw_speed = 0;
    int throw_stun_ticks = 0;
    int laying_ticks = 0;
    int trap_rest_ticks = 0;
    int trap_stun_ticks = 0;

    int heave_ticks = 0;
    int beat_ticks = 0;
    int beat_window_ticks = 0;
    int bolt_rest_ticks = 0;
    int prising_ticks = 0;
    int chain_warning_ticks = 0;
    int flood_reach = 0;
    int bag_size = 0;
    int debris_worth = 0; ///< In ten-thousandths of a meter.

    int prize_ticks = 0;
    int prize_warning_ticks = 0;
    int claim_ticks = 0;
    int prize_worth = 0;
    int pet_speed = 0;

    int boost_ticks = 0;
    int brewing_ticks = 0;
    int spilling_ticks = 0;
    int refill_ticks = 0;

    int parcel_ticks = 0;
    int whirl_speed = 0;
    int whirl_ticks = 0;
    int bubbles = 0;
    int bubble_ticks = 0;

    int calm_ticks = 0;
    int spell_ticks = 0;

    std::uint64_t hash = 0;
};

/// Later files override earlier ones. Throws `benday::Error`.
Tuning load_tuning(std::span<const std::filesystem::path> files);

} // namespace oddjobs::dust_up
