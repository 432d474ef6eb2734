#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace oddjobs::wobble_league {

/// In metres, seconds and ticks. data/tuning/wobble-league.toml explains each number.
struct Tuning {
    static constexpr bool is_constant = true;

    int round_ticks = 0;
    int sudden_death_ticks = 0;
    float paint_margin = 0;

    float speed = 0;
    float run_up = 0;
    float jump_height = 0;
    float dash_speed = 0;
    int dash_ticks = 0;
    int dash_rest_ticks = 0;
    int swing_rest_ticks = 0;
    int tumble_ticks = 0;

    float dash_knock = 0;
    float swing_knock = 0;
    float ball_dash_knock = 0;
    float ball_swing_knock = 0;
    float per_difficulty = 0;

    float foot_dab = 0;
    float face_dab = 0;
    float ball_dab = 0;
    float splash_dab = 0;
    int splattered_ticks = 0;

    float first_sumo_knock = 0;
    float each_sumo_knock = 0;

    std::uint64_t hash = 0;
};

/// Later files override earlier ones. Throws `benday::Error`.
Tuning load_tuning(std::span<const std::filesystem::path> files);

} // namespace oddjobs::wobble_league
