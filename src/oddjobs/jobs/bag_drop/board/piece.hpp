#pragma once

#include "benday/core/fields.hpp"
#include "benday/roads/road_grid.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace oddjobs::bag_drop {

using benday::Heading;
using benday::Tile;
using benday::vec2;

/// The colour of a bag, and of its flight.
enum class Hue { red, green, blue, yellow, purple, orange };

constexpr int hue_count = 6;
inline constexpr std::array all_hues{Hue::red,    Hue::green,  Hue::blue,
                                     Hue::yellow, Hue::purple, Hue::orange};
constexpr std::string_view hue_letters = "RGBYPO";

/// In the order of `Heading`.
constexpr std::string_view arrows = "^>v<";

constexpr int wire_count = 6;
constexpr std::size_t longest_order = 8;

enum class Kind {
    floor,
    belt,
    feeder,
    flight,
    switch_gate,
    flip_gate,
    count_gate,
    teleport,
    pad,
    scanner,
    tagger,
    plate,
    wired_gate,
    delay,
    crossing,
    second_feeder,
    ordered_flight,
    aimed_teleport,
    dock,
};

constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::dock) + 1;

/// What lies on one tile.
struct Piece {
    Kind kind = Kind::floor;
    std::array<Heading, 2> ways{}; ///< Only a fork uses the second.
    Hue hue = Hue::red;            ///< The colour that it takes, picks out or changes.
    Hue new_hue = Hue::red;        ///< What a tagger changes that colour to.
    int wire = 0;                  ///< A plate flips the wired gates that have its wire.
    std::vector<Hue> order;        ///< The colours that an ordered flight takes, in turn.

    /// Whether the player sets it.
    bool is_gate() const;
    /// Whether it has two ways out.
    bool is_fork() const;
    bool is_feeder() const;
    bool is_flight() const;
    bool has_hue() const;
    bool has_wire() const;

    /// The sides by which a bag may leave it. Those of a crossing depend on its neighbours.
    std::span<const Heading> exits() const;

    /// Whether a bag may ride onto it and off again.
    bool carries() const;
    /// Whether it is a flight that has a place for that colour.
    bool takes(Hue bag) const;
    /// Whether it teleports that colour.
    bool beams(Hue bag) const;
    /// The colour with which a bag leaves it.
    Hue tagged(Hue bag) const;

    /// Whether the two differ at most in where they point.
    bool is_like(const Piece& other) const;

    /// What it does not use is not compared.
    bool operator==(const Piece& other) const;

    BENDAY_FIELDS(kind, ways, hue, new_hue, wire, order);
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

/// The same two for a piece with no arrows, as a tray lists it: "belt", "flip" or "scan R".
std::string format_part(const Piece& piece);
std::optional<Piece> parse_part(std::string_view text);

/// Whether the text starts with the word of a piece.
bool starts_part(std::string_view text);

/// Why `parse_piece` refuses a text.
std::string explain_bad_piece(std::string_view text);

} // namespace oddjobs::bag_drop
