#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/bag_drop/board/board.hpp"

namespace oddjobs::bag_drop {

/// A gate as the player sets it, and as bags then leave it.
struct Gate {
    /// Which of a fork's two ways the next bag takes. At a scanner, a bag of its colour does.
    int way = 0;

    /// The bags until a count gate swings over, or 0 once it has. The steps for which a delay holds
    /// a bag. The dock that a teleport is aimed at, from 1.
    int number = 1;

    /// Lets one bag through.
    void pass(Kind kind);

    bool operator==(const Gate&) const = default;

    BENDAY_FIELDS(way, number);
};

/// One for each of a board's gates, in their order.
using Gates = std::vector<Gate>;

/// How high a gate's number goes. It is 1 for a gate that has none.
int highest_number_of(const Board& board, const Piece& gate);
bool has_number(const Piece& gate);

/// Every way to set a gate, starting with the way that it starts.
std::vector<Gate> settings_of(const Board& board, const Piece& gate);

/// The side by which a bag leaves a tile that it has entered on a heading.
Heading way_out(const Board& board, std::span<const Gate> gates, Tile tile, Heading in, Hue hue);

/// Where the teleport on a tile sends its bags.
Tile landing_of(const Board& board, std::span<const Gate> gates, Tile teleport);

/// Flips the gates that are wired to a plate.
void press_plate(const Board& board, std::span<Gate> gates, const Piece& plate);

/// Such as "^", "^3" for a count gate, or "3" for a delay or a teleport.
std::string format_gate(const Piece& piece, Gate gate);

/// Empty unless the text is a setting of that gate.
std::optional<Gate> parse_gate(const Board& board, const Piece& piece, std::string_view text);

/// All of a board's settings in order, with spaces between them.
std::string format_gates(const Board& board, const Gates& gates);
std::optional<Gates> parse_gates(const Board& board, std::string_view text);

} // namespace oddjobs::bag_drop
