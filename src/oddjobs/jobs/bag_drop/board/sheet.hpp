#pragma once

#include "benday/core/files.hpp"
#include "benday/core/spreadsheet.hpp"
#include "oddjobs/jobs/bag_drop/board/piece.hpp"

#include <map>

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

/// A level as it is written, which may be unfinished. Tile (0, 0) is the cell in column A under the
/// bags' row.
struct Sheet {
    std::string name;
    std::vector<Hue> bags;
    ByTile<Piece> pieces; ///< None is floor.
    ByTile<std::string> notes;

    /// The free text above the board. The last row has the bags' cell, and one may have the name's.
    benday::Rows head{{"name:"}, {"bags:"}};
    char separator = ',';
    bool declares_separator = false; ///< Its file starts with a `sep=` line.

    Piece at(Tile tile) const;

    /// By the spreadsheet's names, such as C4.
    std::string name_of(Tile tile) const;
    std::optional<Tile> tile_named(std::string_view cell) const;

    bool operator==(const Sheet&) const = default;
};

/// Throws a `benday::Error` that names `file`, the cell and the cause.
Sheet parse_sheet(std::string_view text, std::string_view file);

/// The same for a file, which may start with a `sep=` line and must hold no error value.
Sheet read_sheet(const std::filesystem::path& file);
void write_sheet(const std::filesystem::path& file, const Sheet& sheet);

/// With the free text, the notes and the separator that it was read with.
std::string format_sheet(const Sheet& sheet);

/// Such as "R B R Y".
std::string format_bags(std::span<const Hue> bags);

} // namespace oddjobs::bag_drop
