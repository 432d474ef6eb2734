#pragma once

#include <filesystem>
#include <span>

namespace command_line {

// Call these before the work. Each throws `benday::Error`, and changes nothing.

/// The file can be written, and is none of the command's inputs.
void require_output(const std::filesystem::path& file,
                    std::span<const std::filesystem::path> inputs = {});

/// For a file that its user goes on to change by hand: unless `--force` is given, it must be new.
void require_new(const std::filesystem::path& file, bool is_forced);

} // namespace command_line
