#include "oddjobs/jobs/bag_drop/rules/extras.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "benday/play/teams.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"

#include <fmt/core.h>

namespace oddjobs::bag_drop {
namespace {

constexpr std::string_view answer_key = "answer";
constexpr std::string_view gates_key = "gates";
constexpr std::string_view laid_key = "laid";
constexpr std::string_view no_answer = "none";
constexpr int most_tries = 999'999;

Gates require_gates(std::string_view key, std::string_view text, const Board& board) {
    const std::optional<Gates> gates = parse_gates(board, text);
    if (!gates) {
        throw benday::Error(fmt::format("{} must set each of the sheet's {} gates in turn, not {}",
                                        key, board.gates().size(), benday::excerpt(text)));
    }
    return *gates;
}

benday::Extra<Gates> gates_extra(const Board& board) {
    return {gates_key,
            [&board](std::string_view text) { return require_gates(gates_key, text, board); },
            [&board](const Gates& gates) {
                return format_gates(board, gates);
            }};
}

/// Reads such as "C4:> D4:flip^v" onto a sheet's open floor.
Sheet with_laid(Sheet sheet, std::string_view text) {
    for (const std::string_view word : benday::split(text)) {
        const std::size_t colon = word.find(':');
        const std::optional<Tile> tile = sheet.tile_named(word.substr(0, colon));
        const std::optional<Piece> piece = parse_piece(word.substr(colon + 1));
        if (!tile || !piece || !sheet.open.contains(*tile)) {
            throw benday::Error(
                fmt::format("{} must give cells of open floor and their pieces, as in C4:>, not {}",
                            laid_key, benday::excerpt(word)));
        }
        sheet.put(*tile, *piece);
    }
    return sheet;
}

std::string format_laid(const Sheet& sheet) {
    std::string text;
    for (const auto& [tile, piece] : sheet.laid()) {
        std::string word = sheet.name_of(tile) + ':' + format_piece(piece);
        std::erase(word, ' ');
        text += (text.empty() ? "" : " ") + word;
    }
    return text;
}

/// The sheet must be bare, and outlive the extra.
benday::Extra<Sheet> laid_extra(const Sheet& sheet) {
    return {laid_key, [&sheet](std::string_view text) { return with_laid(sheet, text); },
            format_laid};
}

/// Its words as they are, for when the board that they speak of is not at hand.
benday::Extra<std::string> unread_extra(std::string_view key) {
    const auto copy = [](std::string_view text) {
        return std::string(text);
    };
    return {key, copy, copy};
}

benday::Extra<int> failures_extra() {
    return benday::number_extra("failures", 0, most_tries);
}

benday::Extra<int> hints_extra() {
    return benday::number_extra("hints", 0, most_tries);
}

} // namespace

std::vector<std::string_view> extras_keys() {
    return {answer_key,
            gates_key,
            laid_key,
            failures_extra().key(),
            hints_extra().key(),
            carousel_extra().key(),
            benday::rivals_extra().key(),
            benday::lasts_extra().key(),
            benday::extra_time_extra().key(),
            best_extra().key()};
}

benday::Extra<std::optional<Gates>> answer_extra(const Board& board) {
    const auto parse = [&board](std::string_view text) -> std::optional<Gates> {
        if (text == no_answer) {
            return std::nullopt;
        }
        return require_gates(answer_key, text, board);
    };
    const auto format = [&board](const std::optional<Gates>& answer) {
        return answer ? format_gates(board, *answer) : std::string(no_answer);
    };
    return {answer_key, parse, format};
}

benday::Extra<int> carousel_extra() {
    return benday::name_extra("carousel", std::span(carousel_names).first(duel_carousel));
}

benday::Extra<int> best_extra() {
    return benday::number_extra("best", 0, 999'999'999);
}

Standing read_standing(const benday::Options& options, const Sheet& sheet) {
    const Sheet bare = sheet.unbuilt();
    const Board board(laid_extra(bare).in(options).value_or(bare), laid_key);
    return {.plan = {board.sheet().laid(),
                     gates_extra(board).in(options).value_or(Gates(board.gates().size()))},
            .failures = failures_extra().in(options).value_or(0),
            .hints = hints_extra().in(options).value_or(0)};
}

void write_standing(benday::Options& options, const Puzzle& puzzle) {
    const Standing standing = puzzle.standing();
    const Sheet bare = puzzle.board().sheet().unbuilt();
    laid_extra(bare).set(options, puzzle.board().sheet());
    gates_extra(puzzle.board()).set(options, standing.plan.gates);
    failures_extra().set(options, standing.failures);
    hints_extra().set(options, standing.hints);
}

KeptLayout layout_of(const Puzzle& puzzle) {
    return {format_laid(puzzle.board().sheet()),
            format_gates(puzzle.board(), puzzle.planner().gates()), puzzle.standing().hints};
}

benday::Options with_layout(benday::Options options, const KeptLayout& layout) {
    unread_extra(laid_key).set(options, layout.laid);
    unread_extra(gates_key).set(options, layout.gates);
    hints_extra().set(options, layout.hints);
    return options;
}

} // namespace oddjobs::bag_drop
