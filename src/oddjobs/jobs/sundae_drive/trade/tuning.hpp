#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace oddjobs::sundae_drive {

/// data/tuning/sundae-drive.toml explains each number.
struct Tuning {
    std::uint64_t hash = 0;
};

/// Throws `benday::Error`.
Tuning load_tuning(std::span<const std::filesystem::path> files);

} // namespace oddjobs::sundae_drive
