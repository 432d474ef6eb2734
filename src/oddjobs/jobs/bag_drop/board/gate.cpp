#include "oddjobs/jobs/bag_drop/board/gate.hpp"

#include "benday/core/text.hpp"

namespace oddjobs::bag_drop {

void Gate::pass(Kind kind) {
    if (kind == Kind::flip_gate) {
        way = 1 - way;
    } else if (kind == Kind::count_gate && count > 0) {
        --count;
        way = count == 0 ? 1 - way : way;
    }
}

int setting_count(Kind kind) {
    return kind == Kind::count_gate ? 2 * highest_count : 2;
}

std::string format_gate(const Piece& piece, Gate gate) {
    const std::string arrow(1, arrow_of(piece.ways.at(gate.way)));
    return piece.kind == Kind::count_gate ? arrow + std::to_string(gate.count) : arrow;
}

std::optional<Gate> parse_gate(const Piece& piece, std::string_view text) {
    for (int setting = 0; setting < setting_count(piece.kind); ++setting) {
        const Gate gate{.way = setting % 2, .count = 1 + setting / 2};
        if (format_gate(piece, gate) == benday::lower_case(text)) {
            return gate;
        }
    }
    return std::nullopt;
}

std::string format_gates(const Board& board, const Gates& gates) {
    std::string text;
    for (std::size_t index = 0; index < gates.size(); ++index) {
        text += format_gate(board.at(board.gates().at(index)), gates[index]) + ' ';
    }
    return std::string(benday::trim(text));
}

std::optional<Gates> parse_gates(const Board& board, std::string_view text) {
    const std::vector<std::string_view> words = benday::split(text);
    if (words.size() != board.gates().size()) {
        return std::nullopt;
    }
    Gates gates;
    for (const Tile tile : board.gates()) {
        const std::optional<Gate> gate = parse_gate(board.at(tile), words[gates.size()]);
        if (!gate) {
            return std::nullopt;
        }
        gates.push_back(*gate);
    }
    return gates;
}

} // namespace oddjobs::bag_drop
