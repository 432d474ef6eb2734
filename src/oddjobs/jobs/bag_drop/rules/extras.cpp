#include "oddjobs/jobs/bag_drop/rules/extras.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

namespace oddjobs::bag_drop {
namespace {

constexpr std::string_view answer_key = "answer";
constexpr std::string_view gates_key = "gates";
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

benday::Extra<int> failures_extra() {
    return benday::number_extra("failures", 0, most_tries);
}

benday::Extra<int> hints_extra() {
    return benday::number_extra("hints", 0, most_tries);
}

} // namespace

std::vector<std::string_view> extras_keys() {
    return {answer_key, gates_key, failures_extra().key(), hints_extra().key()};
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

Standing read_standing(const benday::Options& options, const Board& board) {
    return {.gates = gates_extra(board).in(options).value_or(Gates(board.gates().size())),
            .failures = failures_extra().in(options).value_or(0),
            .hints = hints_extra().in(options).value_or(0)};
}

void write_standing(benday::Options& options, const Board& board, const Standing& standing) {
    gates_extra(board).set(options, standing.gates);
    failures_extra().set(options, standing.failures);
    hints_extra().set(options, standing.hints);
}

} // namespace oddjobs::bag_drop
