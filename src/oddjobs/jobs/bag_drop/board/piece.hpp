#pragma once

#include "benday/roads/road_grid.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace oddjobs::bag_drop {

using benday::Heading;
using benday::Tile;
using benday::vec2;

/// The colour of a bag, and of its flight.
enum class Hue { red, green, blue, yellow, purple, orange };

constexpr int hue_count = 6;
constexpr std::string_view hue_letters = "RGBYPO";

/// In the order of `Heading`.
constexpr std::string_view arrows = "^>v<";

enum class Kind { floor, belt, feeder, flight, switch_gate, flip_gate, count_gate, teleport, pad };

/// What lies on one tile.
struct Piece {
    Kind kind = Kind::floor;
    std::array<Heading, 2> ways{}; ///< Only a gate uses the second.
    Hue hue = Hue::red;            ///< Of a flight, a teleport or a pad.

    bool is_gate() const;
    bool has_hue() const;

    /// The sides by which a bag may leave it.
    std::span<const Heading> exits() const;

    /// Whether a bag may ride onto it and off again.
    bool carries() const;

    /// What it does not use is not compared.
    bool operator==(const Piece& other) const;
};

char letter_of(Hue hue);
char arrow_of(Heading heading);

/// These take either letter case.
std::optional<Hue> hue_of(char letter);
std::optional<Heading> heading_of(char arrow);

/// As a cell holds it, such as "flip ^v". Floor is empty.
std::string format_piece(const Piece& piece);

/// Empty unless the text is a tile other than floor. Letter case and spaces do not matter.
std::optional<Piece> parse_piece(std::string_view text);

/// Why `parse_piece` refuses a text.
std::string explain_bad_piece(std::string_view text);

} // namespace oddjobs::bag_drop
