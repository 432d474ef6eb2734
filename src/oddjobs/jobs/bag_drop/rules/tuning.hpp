#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>

namespace oddjobs::bag_drop {

/// One difficulty of Rush. data/tuning/bag-drop.toml explains each number.
struct RushGrade {
    static constexpr bool is_constant = true;

    int flights = 3;
    int goal = 20;
    int first_gap_ticks = 0;
    int last_gap_ticks = 0;
};

struct Tuning {
    int lives = 10;
    int patience_ticks = 0;
    std::array<RushGrade, 6> grades;
    std::uint64_t hash = 0;
};

/// Later files override earlier ones. Throws `benday::Error`.
Tuning load_tuning(std::span<const std::filesystem::path> files);

} // namespace oddjobs::bag_drop
