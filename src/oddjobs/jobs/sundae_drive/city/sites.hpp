#pragma once

#include "oddjobs/jobs/sundae_drive/city/region.hpp"

#include <optional>

namespace oddjobs::sundae_drive {

/// An open place, with a crowd of its own.
enum class Site { park, seafront, bridge, hill, school, market };

constexpr std::array<std::string_view, 6> site_names{"park", "seafront", "bridge",
                                                     "hill", "school",   "market"};

/// The truck trades from three in the afternoon until nine.
constexpr int opening_hour = 15;
constexpr int trading_hours = 6;

/// A site's crowd stays so long.
constexpr int crowd_hours = 2;

/// Each square of 2 x 2 chunks has one site, unless none of its four suits it.
std::optional<Site> site_at(const benday::EndlessRoads& roads, Chunk chunk);

/// Whether it has water, and so lies at sea level.
bool is_watery(std::optional<Site> site);

/// The hours after opening at which a site's crowd comes, on every day.
int crowd_hour(const benday::EndlessRoads& roads, Chunk chunk, Site site);

/// Whether the chunk has its region's depot or landmark.
bool has_large_lot(const benday::EndlessRoads& roads, Chunk chunk);

} // namespace oddjobs::sundae_drive
