#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace oddjobs::dust_up {

constexpr int gravity = 10; ///< Millimetres a tick, each tick.

/// In millimetres and ticks. data/tuning/dust-up.toml explains each number.
struct Tuning {
    static constexpr bool is_constant = true;

    int meter_ticks = 0;
    int broken_percent = 0;
    int fewest_things = 0;
    int most_things = 0;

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

    int boost_ticks = 0;
    int brewing_ticks = 0;
    int spilling_ticks = 0;
    int refill_ticks = 0;

    int parcel_ticks = 0;
    int whirl_speed = 0;
    int whirl_ticks = 0;
    int bubbles = 0;
    int bubble_ticks = 0;

    std::uint64_t hash = 0;
};

/// Later files override earlier ones. Throws `benday::Error`.
Tuning load_tuning(std::span<const std::filesystem::path> files);

} // namespace oddjobs::dust_up
