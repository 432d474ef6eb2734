#include "oddjobs/jobs/bag_drop/board/piece.hpp"

#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

/// What a cell has between a piece's word and its arrows.
enum class Detail { none, hue, two_hues, wire, order };

struct Spelling {
    std::string_view word;
    Detail detail = Detail::none;
    std::size_t arrows = 0;
};

/// In the order of `Kind`. A cell leaves out the belt's word.
constexpr std::array<Spelling, kind_count> spellings{{{},
                                                      {"belt", Detail::none, 1},
                                                      {"in", Detail::none, 1},
                                                      {"out", Detail::hue, 0},
                                                      {"switch", Detail::none, 2},
                                                      {"flip", Detail::none, 2},
                                                      {"count", Detail::none, 2},
                                                      {"tele", Detail::hue, 1},
                                                      {"pad", Detail::hue, 1},
                                                      {"scan", Detail::hue, 2},
                                                      {"tag", Detail::two_hues, 1},
                                                      {"plate", Detail::wire, 1},
                                                      {"wired", Detail::wire, 2},
                                                      {"delay", Detail::none, 1},
                                                      {"cross", Detail::none, 0},
                                                      {"in2", Detail::none, 1},
                                                      {"order", Detail::order, 0},
                                                      {"aim", Detail::hue, 1},
                                                      {"dock", Detail::none, 1}}};

const Spelling& spelling_of(Kind kind) {
    return spellings.at(static_cast<std::size_t>(kind));
}

std::string squeezed(std::string_view text) {
    std::string letters = benday::lower_case(text);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '\t'; });
    return letters;
}

/// It looks from the end, so that "in2" comes before "in".
std::optional<Kind> kind_named_in(std::string_view letters) {
    for (std::size_t kind = kind_count - 1; kind > 0; --kind) {
        if (letters.starts_with(spellings.at(kind).word)) {
            return static_cast<Kind>(kind);
        }
    }
    return std::nullopt;
}

/// Returns whether the letters are the detail that the piece's kind takes.
bool read_detail(Piece& piece, std::string_view letters) {
    const Detail detail = spelling_of(piece.kind).detail;
    if (detail == Detail::wire) {
        piece.wire = benday::parse_int(letters).value_or(0) - 1;
        return piece.wire >= 0 && piece.wire < wire_count;
    }
    std::vector<Hue> hues;
    for (const char letter : letters) {
        const std::optional<Hue> hue = hue_of(letter);
        if (!hue) {
            return false;
        }
        hues.push_back(*hue);
    }
    if (hues.empty()) {
        return detail == Detail::none;
    }
    piece.hue = hues.front();
    piece.new_hue = hues.back();
    if (detail == Detail::order) {
        piece.order = hues;
        return hues.size() <= longest_order;
    }
    const bool is_a_change = hues.size() == 2 && piece.hue != piece.new_hue;
    return detail == Detail::two_hues ? is_a_change : detail == Detail::hue && hues.size() == 1;
}

std::string format_detail(const Piece& piece) {
    std::string letters;
    switch (spelling_of(piece.kind).detail) {
    case Detail::none:
        break;
    case Detail::hue:
        letters = {letter_of(piece.hue)};
        break;
    case Detail::two_hues:
        letters = {letter_of(piece.hue), letter_of(piece.new_hue)};
        break;
    case Detail::wire:
        letters = std::to_string(piece.wire + 1);
        break;
    case Detail::order:
        std::ranges::transform(piece.order, std::back_inserter(letters), letter_of);
        break;
    }
    return letters;
}

std::string needs_of(const Spelling& spelling) {
    constexpr std::array<std::string_view, 5> details{
        "", "one of R G B Y P O", "two different ones of R G B Y P O", "a number from 1 to 6",
        "one to eight of R G B Y P O"};
    constexpr std::array<std::string_view, 3> ways{"", "one of ^ v < >",
                                                   "two different ones of ^ v < >"};
    const std::string_view detail = details.at(static_cast<std::size_t>(spelling.detail));
    const std::string_view way = ways.at(spelling.arrows);
    if (detail.empty() && way.empty()) {
        return "nothing after it";
    }
    return fmt::format("{}{}{}", detail, detail.empty() || way.empty() ? "" : " and then ", way);
}

} // namespace

bool Piece::is_gate() const {
    return is_fork() || kind == Kind::delay || kind == Kind::aimed_teleport;
}

bool Piece::is_fork() const {
    return spelling_of(kind).arrows == 2;
}

bool Piece::is_feeder() const {
    return kind == Kind::feeder || kind == Kind::second_feeder;
}

bool Piece::is_flight() const {
    return kind == Kind::flight || kind == Kind::ordered_flight;
}

bool Piece::has_hue() const {
    const Detail detail = spelling_of(kind).detail;
    return detail == Detail::hue || detail == Detail::two_hues;
}

bool Piece::has_wire() const {
    return spelling_of(kind).detail == Detail::wire;
}

std::span<const Heading> Piece::exits() const {
    return std::span(ways).first(spelling_of(kind).arrows);
}

bool Piece::carries() const {
    return kind != Kind::floor && !is_feeder() && !is_flight();
}

/// The maker's flights have no order at first, and take any bag until they get one.
bool Piece::takes(Hue bag) const {
    if (kind == Kind::ordered_flight) {
        return order.empty() || std::ranges::count(order, bag) > 0;
    }
    return kind == Kind::flight && hue == bag;
}

bool Piece::beams(Hue bag) const {
    return (kind == Kind::teleport || kind == Kind::aimed_teleport) && hue == bag;
}

Hue Piece::tagged(Hue bag) const {
    return kind == Kind::tagger && hue == bag ? new_hue : bag;
}

bool Piece::is_like(const Piece& other) const {
    return kind == other.kind && format_detail(*this) == format_detail(other);
}

bool Piece::operator==(const Piece& other) const {
    return is_like(other) && std::ranges::equal(exits(), other.exits());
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

std::string format_part(const Piece& piece) {
    return std::string(
        benday::trim(fmt::format("{} {}", spelling_of(piece.kind).word, format_detail(piece))));
}

std::string format_piece(const Piece& piece) {
    std::string text = piece.kind == Kind::belt ? "" : format_part(piece) + ' ';
    std::ranges::transform(piece.exits(), std::back_inserter(text), arrow_of);
    return std::string(benday::trim(text));
}

std::optional<Piece> parse_part(std::string_view text) {
    const std::string letters = squeezed(text);
    const std::optional<Kind> kind = kind_named_in(letters);
    if (!kind) {
        return std::nullopt;
    }
    Piece piece{*kind, {Heading::east, Heading::south}};
    const bool is_read =
        read_detail(piece, std::string_view(letters).substr(spelling_of(*kind).word.size()));
    return is_read ? std::optional(piece) : std::nullopt;
}

std::optional<Piece> parse_piece(std::string_view text) {
    const std::string letters = squeezed(text);
    const std::size_t first_arrow = letters.find_last_not_of(arrows) + 1;
    std::optional<Piece> piece =
        first_arrow == 0 ? Piece{Kind::belt} : parse_part(letters.substr(0, first_arrow));
    if (!piece || letters.size() - first_arrow != piece->exits().size()) {
        return std::nullopt;
    }
    for (std::size_t way = 0; first_arrow + way < letters.size(); ++way) {
        piece->ways.at(way) = heading_of(letters[first_arrow + way]).value_or(Heading::east);
    }
    return piece->is_fork() && piece->ways[0] == piece->ways[1] ? std::nullopt : piece;
}

bool starts_part(std::string_view text) {
    return kind_named_in(squeezed(text)).has_value();
}

std::string explain_bad_piece(std::string_view text) {
    if (const std::optional<Kind> kind = kind_named_in(squeezed(text))) {
        return fmt::format("{} is no tile: '{}' takes {}", benday::excerpt(text),
                           spelling_of(*kind).word, needs_of(spelling_of(*kind)));
    }
    std::string words;
    for (const Spelling& spelling : std::span(spellings).subspan(2)) {
        words += fmt::format(", {}", spelling.word);
    }
    return fmt::format("{} is no tile. The tiles are ^, v, <, >{}. Open floor starts with a full "
                       "stop, and a note with #",
                       benday::excerpt(text), words);
}

} // namespace oddjobs::bag_drop
