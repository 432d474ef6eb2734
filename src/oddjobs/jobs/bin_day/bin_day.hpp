#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs::bin_day {

const benday::JobFacts& facts();

/// Throws `benday::Error` for a bad tuning file.
std::unique_ptr<benday::Job> open(const Folders& folders);

/// "town" or "village", also for a player's map.
std::string style_of(const benday::Options& options);

/// Whether a twist or a mode can be played in a place.
bool is_at_home_in(std::string_view variant, std::string_view place);

struct StreetMap;

/// The twists that suit a map's style.
std::vector<std::string_view> twists_for(const StreetMap& map);
/// Both throw a `benday::Error` that names the file, if the map's twist is none of those.
void check_twist(const StreetMap& map, std::string_view file);
StreetMap read_checked_map(const std::filesystem::path& file);

} // namespace oddjobs::bin_day
