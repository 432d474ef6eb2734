#include "oddjobs/jobs/bag_drop/board/board.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

using Cause = Fault::Cause;

Tile first_feeder(const Sheet& sheet) {
    const auto is_feeder = [](const auto& entry) {
        return entry.second.kind == Kind::feeder;
    };
    return std::ranges::find_if(sheet.pieces, is_feeder)->first;
}

std::string explain(const Fault& fault, const Sheet& sheet) {
    const Tile tile = fault.tile.value_or(Tile{});
    const std::string cell = "cell " + sheet.name_of(tile);
    const char letter = letter_of(sheet.at(tile).hue);
    switch (fault.cause) {
    case Cause::no_feeder:
        return "the board has no feeder. Put one such as 'in >' where the bags come from";
    case Cause::second_feeder:
        return fmt::format("{}: this is a second feeder, after {}, and a board has exactly one",
                           cell, sheet.name_of(first_feeder(sheet)));
    case Cause::second_pad:
        return fmt::format("{}: this is a second pad for {}, and a colour has one", cell, letter);
    case Cause::no_pad:
        return fmt::format("{}: this teleport has no pad. Add one such as 'pad {} >'", cell,
                           letter);
    case Cause::too_many_gates:
        return fmt::format("{}: this gate is over the limit of {}", cell, most_gates);
    default:
        return fmt::format("row {}: there are no bags. List them as in 'bags: R B R Y'",
                           sheet.head.size());
    }
}

} // namespace

std::optional<Fault> find_fault(const Sheet& sheet) {
    bool has_feeder = false;
    std::array<bool, hue_count> has_pad{};
    int gates = 0;
    for (const auto& [tile, piece] : sheet.pieces) {
        if (piece.kind == Kind::feeder && std::exchange(has_feeder, true)) {
            return Fault{Cause::second_feeder, tile};
        }
        bool& has_this_pad = has_pad.at(static_cast<std::size_t>(piece.hue));
        if (piece.kind == Kind::pad && std::exchange(has_this_pad, true)) {
            return Fault{Cause::second_pad, tile};
        }
        gates += piece.is_gate() ? 1 : 0;
        if (gates > most_gates) {
            return Fault{Cause::too_many_gates, tile};
        }
    }
    for (const auto& [tile, piece] : sheet.pieces) {
        if (piece.kind == Kind::teleport && !has_pad.at(static_cast<std::size_t>(piece.hue))) {
            return Fault{Cause::no_pad, tile};
        }
    }
    if (!has_feeder) {
        return Fault{Cause::no_feeder};
    }
    if (sheet.bags.empty()) {
        return Fault{Cause::no_bags};
    }
    return std::nullopt;
}

Board::Board(Sheet sheet, std::string_view file) : sheet_(std::move(sheet)) {
    if (const std::optional<Fault> fault = find_fault(sheet_)) {
        throw benday::Error(file, explain(*fault, sheet_));
    }
    for (const auto& [tile, piece] : sheet_.pieces) {
        width_ = std::max(width_, tile.x + 1);
        height_ = std::max(height_, tile.y + 1);
    }
    squares_.resize(static_cast<std::size_t>(width_) * height_);
    for (const auto& [tile, piece] : sheet_.pieces) {
        Square& filled = squares_[tile.y * width_ + tile.x];
        filled.piece = piece;
        if (piece.kind == Kind::feeder) {
            feeder_ = tile;
        } else if (piece.kind == Kind::pad) {
            pads_.at(static_cast<std::size_t>(piece.hue)) = tile;
        } else if (piece.is_gate()) {
            filled.gate = static_cast<int>(gates_.size());
            gates_.push_back(tile);
        }
    }
    for (int hue = 0; hue < hue_count; ++hue) {
        measure_distances(static_cast<Hue>(hue));
    }
}

const Sheet& Board::sheet() const {
    return sheet_;
}

const std::vector<Hue>& Board::bags() const {
    return sheet_.bags;
}

const Piece& Board::at(Tile tile) const {
    return square(tile).piece;
}

Tile Board::feeder() const {
    return feeder_;
}

Tile Board::pad(Hue hue) const {
    return pads_.at(static_cast<std::size_t>(hue));
}

const std::vector<Tile>& Board::gates() const {
    return gates_;
}

std::optional<int> Board::gate_at(Tile tile) const {
    return square(tile).gate;
}

bool Board::beams(Tile tile, Hue hue) const {
    const Piece& piece = at(tile);
    return piece.kind == Kind::teleport && piece.hue == hue;
}

int Board::distance(Tile tile, Hue hue) const {
    return square(tile).distances.at(static_cast<std::size_t>(hue));
}

const Board::Square& Board::square(Tile tile) const {
    static const Square beyond{};
    const bool is_inside = tile.x >= 0 && tile.y >= 0 && tile.x < width_ && tile.y < height_;
    return is_inside ? squares_[tile.y * width_ + tile.x] : beyond;
}

/// Searches backward from the flights.
void Board::measure_distances(Hue hue) {
    std::deque<Tile> open;
    const auto reach = [&](Tile tile, int moves) {
        if (distance(tile, hue) == out_of_reach) {
            squares_[tile.y * width_ + tile.x].distances.at(static_cast<std::size_t>(hue)) = moves;
            open.push_back(tile);
        }
    };
    std::vector<Tile> teleports;
    for (const auto& [tile, piece] : sheet_.pieces) {
        if (piece.kind == Kind::flight && piece.hue == hue) {
            reach(tile, 0);
        } else if (beams(tile, hue)) {
            teleports.push_back(tile);
        }
    }
    while (!open.empty()) {
        const Tile tile = open.front();
        open.pop_front();
        const int moves = distance(tile, hue) + 1;
        for (const Heading heading : benday::all_headings) {
            const Tile from = tile - step(heading);
            const bool leads_here = std::ranges::count(at(from).exits(), heading) > 0;
            if (leads_here && !beams(from, hue) && tile != feeder_) {
                reach(from, moves);
            }
        }
        if (!teleports.empty() && tile == pad(hue)) {
            for (const Tile teleport : teleports) {
                reach(teleport, moves);
            }
        }
    }
}

} // namespace oddjobs::bag_drop
