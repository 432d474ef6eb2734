#include "oddjobs/jobs/bag_drop/board/piece.hpp"

#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

/// How a kind of piece is written: its word, then perhaps a colour, then its arrows.
struct Spelling {
    std::string_view word;
    bool has_hue = false;
    std::size_t arrows = 0;
    std::string_view needs;
};

constexpr std::string_view two_arrows = "two different ones of ^ v < >";
constexpr std::string_view colour_and_arrow = "one of R G B Y P O and then one of ^ v < >";

/// In the order of `Kind`.
constexpr std::array<Spelling, 9> spellings{{{},
                                             {"", false, 1, ""},
                                             {"in", false, 1, "one of ^ v < >"},
                                             {"out", true, 0, "one of R G B Y P O"},
                                             {"switch", false, 2, two_arrows},
                                             {"flip", false, 2, two_arrows},
                                             {"count", false, 2, two_arrows},
                                             {"tele", true, 1, colour_and_arrow},
                                             {"pad", true, 1, colour_and_arrow}}};

const Spelling& spelling_of(Kind kind) {
    return spellings.at(static_cast<std::size_t>(kind));
}

std::string squeezed(std::string_view text) {
    std::string letters = benday::lower_case(text);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '\t'; });
    return letters;
}

/// A belt has no word, so it is what remains.
Kind kind_named_in(std::string_view letters) {
    const auto* named = std::ranges::find_if(spellings, [&](const Spelling& spelling) {
        return !spelling.word.empty() && letters.starts_with(spelling.word);
    });
    return named == spellings.end() ? Kind::belt : static_cast<Kind>(named - spellings.begin());
}

} // namespace

bool Piece::is_gate() const {
    return spelling_of(kind).arrows == 2;
}

bool Piece::has_hue() const {
    return spelling_of(kind).has_hue;
}

std::span<const Heading> Piece::exits() const {
    return std::span(ways).first(spelling_of(kind).arrows);
}

bool Piece::carries() const {
    return kind != Kind::floor && kind != Kind::feeder && kind != Kind::flight;
}

bool Piece::operator==(const Piece& other) const {
    return kind == other.kind && std::ranges::equal(exits(), other.exits()) &&
           (!has_hue() || hue == other.hue);
}

char letter_of(Hue hue) {
    return hue_letters[static_cast<std::size_t>(hue)];
}

char arrow_of(Heading heading) {
    return arrows[static_cast<std::size_t>(heading)];
}

std::optional<Hue> hue_of(char letter) {
    const std::size_t index = hue_letters.find(benday::upper_case({&letter, 1}));
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Hue>(index));
}

std::optional<Heading> heading_of(char arrow) {
    const std::size_t index = arrows.find(benday::lower_case({&arrow, 1}));
    return index == std::string_view::npos ? std::nullopt
                                           : std::optional(static_cast<Heading>(index));
}

std::string format_piece(const Piece& piece) {
    std::string text = std::string(spelling_of(piece.kind).word) + ' ';
    if (piece.has_hue()) {
        text += {letter_of(piece.hue), ' '};
    }
    for (const Heading exit : piece.exits()) {
        text += arrow_of(exit);
    }
    return std::string(benday::trim(text));
}

std::optional<Piece> parse_piece(std::string_view text) {
    const std::string letters = squeezed(text);
    Piece piece{.kind = kind_named_in(letters)};
    const Spelling& spelling = spelling_of(piece.kind);
    const std::size_t first_arrow = spelling.word.size() + (spelling.has_hue ? 1 : 0);
    if (letters.size() != first_arrow + spelling.arrows) {
        return std::nullopt;
    }
    if (spelling.has_hue) {
        const std::optional<Hue> hue = hue_of(letters[first_arrow - 1]);
        if (!hue) {
            return std::nullopt;
        }
        piece.hue = *hue;
    }
    for (std::size_t way = 0; way < spelling.arrows; ++way) {
        const std::optional<Heading> heading = heading_of(letters[first_arrow + way]);
        if (!heading) {
            return std::nullopt;
        }
        piece.ways.at(way) = *heading;
    }
    if (piece.is_gate() && piece.ways[0] == piece.ways[1]) {
        return std::nullopt;
    }
    return piece;
}

std::string explain_bad_piece(std::string_view text) {
    const Spelling& spelling = spelling_of(kind_named_in(squeezed(text)));
    if (spelling.word.empty()) {
        return fmt::format("{} is no tile. The tiles are ^, v, <, >, in, out, switch, flip, count, "
                           "tele and pad, and a note starts with #",
                           benday::excerpt(text));
    }
    return fmt::format("{} is no tile: '{}' takes {}", benday::excerpt(text), spelling.word,
                       spelling.needs);
}

} // namespace oddjobs::bag_drop
