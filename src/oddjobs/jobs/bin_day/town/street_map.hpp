#pragma once

#include "oddjobs/jobs/bin_day/town/town.hpp"

#include <filesystem>
#include <optional>

namespace oddjobs::bin_day {

/// A map with no marks and no twist is still written in format 1.
constexpr int map_format = 2;
constexpr std::array<std::string_view, 3> map_endings{".map", ".txt", ".csv"};
constexpr int widest_map = 24; ///< Tiles, in either direction.
constexpr std::array<std::string_view, 2> style_names{"town", "village"};

/// Streets that a player has laid out.
struct StreetMap {
    /// On a grid of `widest_map` tiles.
    RoadGrid roads() const;

    /// Whatever stood on the tile goes, unless a street is laid where there is one.
    void set_road(Tile tile, bool is_road);

    /// Each lays a street under it. A map has one depot and one finish, so an earlier one goes.
    void set_depot(Tile tile);
    void set_mark(Tile tile, Mark mark);
    bool operator==(const StreetMap&) const = default;

    std::string name;
    Place style = Place::town;
    std::vector<std::string> rows =
        std::vector(widest_map, std::string(widest_map, '.')); ///< `#` is street.
    std::optional<Tile> depot;
    std::vector<MarkedTile> marks; ///< In reading order.
    std::string twist;             ///< If any. The job checks its name.
};

constexpr std::size_t largest_map_file = 64'000;

/// Both throw a `benday::Error` that names the file, the line and the cause.
StreetMap parse_map(std::string_view text, std::string_view file);
StreetMap read_map(const std::filesystem::path& file);

std::string format_map(const StreetMap& map);

/// The title and comments of the map that it replaces stay, at the top. Throws `benday::Error`,
/// also if the file holds something that is no map.
void write_map(const std::filesystem::path& file, const StreetMap& map);

/// The map's tile (0, 0) is the town's (`outskirts`, `outskirts`).
Town make_town(const std::string& seed, const StreetMap& map);

} // namespace oddjobs::bin_day
