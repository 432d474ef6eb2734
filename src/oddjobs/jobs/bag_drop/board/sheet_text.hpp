#pragma once

#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

/// Throws a `benday::Error` that names `file`, the cell and the cause.
Sheet parse_sheet(std::string_view text, std::string_view file);

/// The same for a file, which may start with a `sep=` line and must hold no error value.
Sheet read_sheet(const std::filesystem::path& file);
void write_sheet(const std::filesystem::path& file, const Sheet& sheet);

/// With the free text, the notes and the separator that it was read with.
std::string format_sheet(const Sheet& sheet);

/// Such as "R B2 R Y", where the second bag comes from the second feeder.
std::string format_bags(std::span<const Booking> bags);

} // namespace oddjobs::bag_drop
