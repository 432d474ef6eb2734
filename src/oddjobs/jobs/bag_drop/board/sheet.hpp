#pragma once

#include "benday/core/files.hpp"
#include "benday/core/spreadsheet.hpp"
#include "oddjobs/jobs/bag_drop/board/tray.hpp"

#include <map>
#include <set>

namespace oddjobs::bag_drop {

constexpr int longest_side = 64;
constexpr int most_bags = 64;
constexpr int most_gates = 15;
constexpr std::size_t largest_sheet = benday::megabyte;

struct ReadingOrder {
    bool operator()(Tile one, Tile other) const {
        return std::pair(one.y, one.x) < std::pair(other.y, other.x);
    }
};

template <typename Value>
using ByTile = std::map<Tile, Value, ReadingOrder>;
using TileSet = std::set<Tile, ReadingOrder>;

/// A bag as it is checked in.
struct Booking {
    Hue hue = Hue::red;
    int feeder = 0; ///< 1 for the second feeder.

    bool operator==(const Booking&) const = default;
};

/// A level as it is written, which may be unfinished. Tile (0, 0) is the cell in column A under the
/// bags' row.
struct Sheet {
    std::string name;
    std::vector<Booking> bags;
    ByTile<Piece> pieces; ///< None is floor. Those on open floor are the known answer.
    ByTile<std::string> notes;
    TileSet open; ///< Where the player may build.
    Tray tray;

    /// The free text above the board. The last row has the bags' cell, and others may have the
    /// name's and the tray's.
    benday::Rows head{{"name:"}, {"bags:"}};
    char separator = ',';
    bool declares_separator = false; ///< Its file starts with a `sep=` line.

    const Piece& at(Tile tile) const;

    /// Floor takes a piece away.
    void put(Tile tile, const Piece& piece);

    /// The pieces that lie on open floor, and the same by their sorts.
    ByTile<Piece> laid() const;
    Tray laid_parts() const;

    /// How many of that sort the tray has, besides those that are laid.
    int spare(const Piece& part) const;

    /// The same sheet, with nothing on its open floor.
    Sheet unbuilt() const;

    /// The headings on which bags can ride onto a tile, and off it.
    std::vector<Heading> ways_onto(Tile tile) const;
    std::vector<Heading> ways_off(Tile tile) const;

    /// By the spreadsheet's names, such as C4.
    std::string name_of(Tile tile) const;
    std::optional<Tile> tile_named(std::string_view cell) const;

    bool operator==(const Sheet&) const = default;
};

/// The smallest and the largest tile of the rectangle that a sheet's pieces and open floor cover.
std::pair<Tile, Tile> corners_of(const Sheet& sheet);

} // namespace oddjobs::bag_drop
