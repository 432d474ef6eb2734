#pragma once

#include "benday/play/input.hpp"

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>

namespace oddjobs::bag_drop {

// data/tuning/bag-drop.toml explains each number.

/// What makes Rush harder, one thing a day.
enum class Hazard { round_bags, long_bags, gate_changes, pushers, breakdowns, fragile_bags };

constexpr std::array<std::string_view, 6> hazard_names{"round_bags", "long_bags",  "gate_changes",
                                                       "pushers",    "breakdowns", "fragile_bags"};

using Hazards = std::bitset<hazard_names.size()>;

/// One difficulty of Rush.
struct RushGrade {
    int flights = 3;
    int goal = 20;
    int first_gap_ticks = 0;
    int last_gap_ticks = 0;
};

struct Tuning {
    static constexpr bool is_constant = true;

    struct Overtime {
        int lives = 0;
        int wave = 0;
        int first_gap_ticks = 0;
        int quickening = 0;
    };

    struct Versus {
        int lives = 0;
        int goal = 0;
        int gap_ticks = 0;
        int run = 0;
    };

    struct Musical {
        int seconds = 0;
        int gap_ticks = 0;
        int gremlin_ticks = 0;
        int hammer_ticks = 0;
    };

    /// Those that have started by a day.
    Hazards hazards_on(int day) const;

    int lives = 0;
    int patience_ticks = 0;
    int odd_bags = 0;
    int breakdown_gap_ticks = 0;
    int change_gap_ticks = 0;
    int hits = 0;
    int combo_step = 0;
    int top_combo = 0;
    Overtime overtime;
    Versus versus;
    Musical musical;
    std::array<int, benday::most_seats> spacings{};
    std::array<int, hazard_names.size()> first_days{};
    std::array<RushGrade, 6> grades;
    std::uint64_t hash = 0;
};

/// Later files override earlier ones. Throws `benday::Error`.
Tuning load_tuning(std::span<const std::filesystem::path> files);

} // namespace oddjobs::bag_drop
