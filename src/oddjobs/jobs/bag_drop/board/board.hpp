#pragma once

#include "oddjobs/jobs/bag_drop/board/sheet.hpp"

namespace oddjobs::bag_drop {

constexpr int highest_number = 5;
constexpr int most_ordered_flights = 6;

/// What keeps a sheet from being played.
struct Fault {
    enum class Cause {
        no_feeder,
        second_feeder,
        second_pad,
        no_pad,
        too_many_gates,
        no_bags,
        no_second_feeder,
        no_dock,
        too_many_docks,
        too_many_orders,
        cannot_be_laid,
        not_in_tray,
        large_tray,
    };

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
    const std::vector<Booking>& bags() const;

    /// Floor beyond the board.
    const Piece& at(Tile tile) const;

    /// The feeder, and then the second if there is one.
    const std::vector<Tile>& feeders() const;

    /// These three are in reading order. A gate's number is its place in the list.
    const std::vector<Tile>& gates() const;
    const std::vector<Tile>& docks() const;
    const std::vector<Tile>& ordered_flights() const;

    std::optional<int> gate_at(Tile tile) const;

    /// The gates that a plate on that wire flips.
    const std::vector<int>& wired_to(int wire) const;

    /// Where a teleport may send its bags: its pad, or if it is aimed, each dock.
    std::span<const Tile> landings(const Piece& teleport) const;

    /// The tiles that a bag of that colour may move to next, under any setting.
    std::vector<Tile> onward(Tile tile, Hue hue) const;

    /// The fewest moves to a flight for a bag that leaves the tile with that colour, if every gate
    /// could be set at will.
    int distance(Tile tile, Hue hue) const;

private:
    struct Square {
        Piece piece;
        std::optional<int> gate;
        std::array<int, hue_count> distances{out_of_reach, out_of_reach, out_of_reach,
                                             out_of_reach, out_of_reach, out_of_reach};
    };

    const Square& square(Tile tile) const;
    void enter(Tile tile, const Piece& piece);
    void measure_distances();

    Sheet sheet_;
    Tile size_{};
    std::vector<Square> squares_;
    std::vector<Tile> feeders_;
    std::array<Tile, hue_count> pads_{};
    std::vector<Tile> gates_;
    std::vector<Tile> docks_;
    std::vector<Tile> ordered_flights_;
    std::array<std::vector<int>, wire_count> wired_;
};

} // namespace oddjobs::bag_drop
