#pragma once

#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/jobs/bin_day/town/street_map.hpp"

namespace oddjobs::bin_day {

/// How the workshop lists the player's maps, and takes in a friend's.
OwnFiles own_maps();

/// A name in the profile's `maps` that no file has yet.
std::filesystem::path new_map_file(const Folders& folders, const StreetMap& map);

/// A whole map as one word that can be pasted into a chat.
std::string code_of(const StreetMap& map);
/// Throws a `benday::Error` that gives the cause.
StreetMap map_of_code(std::string_view pasted);

} // namespace oddjobs::bin_day
