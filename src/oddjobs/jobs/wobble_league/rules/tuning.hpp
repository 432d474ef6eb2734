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

    int charge_ticks = 0;
    int knot_ticks = 0;
    int open_ticks = 0;
    int duck_ticks = 0;
    int bite_ticks = 0;
    int away_ticks = 0;

    float charged_knock = 0;
    float throw_knock = 0;
    float counter_knock = 0;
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

    int bank_ticks = 0;
    int paint_bomb_ticks = 0;
    float paint_bomb_dab = 0;
    float own_paint_pace = 0;
    float rival_paint_pace = 0;

    int goals_ahead = 0;

    int crown_seconds = 0;
    float crown_pace = 0;

    int potato_points = 0;
    int fuse_ticks = 0;
    float potato_pace = 0;

    int sumo_rounds = 0;
    int ring_ticks = 0;
    float first_sumo_knock = 0;
    float lone_sumo_weight = 1;
    float each_sumo_knock = 0;

    std::uint64_t hash = 0;
};

/// Later files override earlier ones. Throws `benday::Error`.
Tuning load_tuning(std::span<const std::filesystem::path> files);

} // namespace oddjobs::wobble_league
