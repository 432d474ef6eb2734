#pragma once

#include "benday/core/fields.hpp"
#include "oddjobs/jobs/bag_drop/board/board.hpp"

namespace oddjobs::bag_drop {

constexpr int highest_count = 5;

/// A gate as the player sets it, and as bags then leave it.
struct Gate {
    int way = 0;   ///< Which of its piece's two ways the next bag takes.
    int count = 1; ///< For a count gate, the bags until it swings over. 0 once it has.

    /// Lets one bag through.
    void pass(Kind kind);

    bool operator==(const Gate&) const = default;

    BENDAY_FIELDS(way, count);
};

/// One for each of a board's gates, in their order.
using Gates = std::vector<Gate>;

/// How many ways there are to set a gate of that kind.
int setting_count(Kind kind);

/// Such as "^", or "^3" for a count gate.
std::string format_gate(const Piece& piece, Gate gate);

/// Empty unless the text is a setting of that gate.
std::optional<Gate> parse_gate(const Piece& piece, std::string_view text);

/// All of a board's settings in order, with spaces between them.
std::string format_gates(const Board& board, const Gates& gates);
std::optional<Gates> parse_gates(const Board& board, std::string_view text);

} // namespace oddjobs::bag_drop
