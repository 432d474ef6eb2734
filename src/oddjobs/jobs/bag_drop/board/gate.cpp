#include "oddjobs/jobs/bag_drop/board/gate.hpp"

#include "benday/core/text.hpp"

namespace oddjobs::bag_drop {

void Gate::pass(Kind kind) {
    if (kind == Kind::flip_gate) {
        way = 1 - way;
    } else if (kind == Kind::count_gate && number > 0) {
        --number;
        way = number == 0 ? 1 - way : way;
    }
}

int highest_number_of(const Board& board, const Piece& gate) {
    if (gate.kind == Kind::aimed_teleport) {
        return static_cast<int>(board.docks().size());
    }
    return has_number(gate) ? highest_number : 1;
}

bool has_number(const Piece& gate) {
    return gate.kind == Kind::count_gate || (gate.is_gate() && !gate.is_fork());
}

std::vector<Gate> settings_of(const Board& board, const Piece& gate) {
    std::vector<Gate> settings;
    for (int number = 1; number <= highest_number_of(board, gate); ++number) {
        settings.push_back({0, number});
        if (gate.is_fork()) {
            settings.push_back({1, number});
        }
    }
    return settings;
}

Heading way_out(const Board& board, std::span<const Gate> gates, Tile tile, Heading in, Hue hue) {
    const Piece& piece = board.at(tile);
    if (!piece.is_fork()) {
        return piece.exits().empty() ? in : piece.ways[0];
    }
    const int way = gates[board.gate_at(tile).value_or(0)].way;
    const bool is_turned_away = piece.kind == Kind::scanner && piece.hue != hue;
    return piece.ways.at(is_turned_away ? 1 - way : way);
}

Tile landing_of(const Board& board, std::span<const Gate> gates, Tile teleport) {
    const std::optional<int> gate = board.gate_at(teleport);
    return board.landings(board.at(teleport))[gate ? gates[*gate].number - 1 : 0];
}

void press_plate(const Board& board, std::span<Gate> gates, const Piece& plate) {
    for (const int gate : board.wired_to(plate.wire)) {
        gates[gate].way = 1 - gates[gate].way;
    }
}

std::string format_gate(const Piece& piece, Gate gate) {
    const std::string arrow(piece.is_fork() ? 1 : 0, arrow_of(piece.ways.at(gate.way)));
    return has_number(piece) ? arrow + std::to_string(gate.number) : arrow;
}

std::optional<Gate> parse_gate(const Board& board, const Piece& piece, std::string_view text) {
    for (const Gate gate : settings_of(board, piece)) {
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
        const std::optional<Gate> gate = parse_gate(board, board.at(tile), words[gates.size()]);
        if (!gate) {
            return std::nullopt;
        }
        gates.push_back(*gate);
    }
    return gates;
}

} // namespace oddjobs::bag_drop
