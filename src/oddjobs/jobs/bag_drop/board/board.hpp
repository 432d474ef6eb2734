#pragma once

#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

/// What keeps a sheet from being played.
struct Fault {
    enum class Cause { no_feeder, second_feeder, second_pad, no_pad, too_many_gates, no_bags };

    Cause cause = Cause::no_feeder;
    std::optional<Tile> tile;
};

std::optional<Fault> find_fault(const Sheet& sheet);

/// A sheet with no fault, made quick to look things up in.
class Board {
public:
    static constexpr bool is_constant = true;

    /// Further than any way that exists.
    static constexpr int out_of_reach = 1'000'000;

    /// Throws a `benday::Error` that names `file`, the cell and the fault.
    explicit Board(Sheet sheet, std::string_view file = "the sheet");

    const Sheet& sheet() const;
    const std::vector<Hue>& bags() const;

    /// Floor beyond the board.
    const Piece& at(Tile tile) const;

    Tile feeder() const;

    /// There must be one of that colour.
    Tile pad(Hue hue) const;

    /// In reading order. A gate's number is its place here.
    const std::vector<Tile>& gates() const;
    std::optional<int> gate_at(Tile tile) const;

    /// Whether a bag of that colour is teleported from there.
    bool beams(Tile tile, Hue hue) const;

    /// The fewest moves from there to a flight of that colour, if every gate could be turned at
    /// will.
    int distance(Tile tile, Hue hue) const;

private:
    struct Square {
        Piece piece;
        std::optional<int> gate;
        std::array<int, hue_count> distances{out_of_reach, out_of_reach, out_of_reach,
                                             out_of_reach, out_of_reach, out_of_reach};
    };

    const Square& square(Tile tile) const;
    void measure_distances(Hue hue);

    Sheet sheet_;
    int width_ = 0;
    int height_ = 0;
    std::vector<Square> squares_;
    Tile feeder_{};
    std::array<Tile, hue_count> pads_{};
    std::vector<Tile> gates_;
};

} // namespace oddjobs::bag_drop
