#include "oddjobs/jobs/bag_drop/board/board.hpp"

#include "benday/core/error.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

std::string explain(const Fault& fault, const Sheet& sheet) {
    using Cause = Fault::Cause;
    const Piece& piece = sheet.at(fault.tile.value_or(Tile{}));
    switch (fault.cause) {
    case Cause::no_feeder:
        return "the board has no feeder. Put one such as 'in >' where the bags come from";
    case Cause::second_feeder:
        return fmt::format("this is a second feeder with the word '{}'. A board has one 'in', and "
                           "at most one 'in2'",
                           format_part(piece));
    case Cause::second_pad:
        return fmt::format("this is a second pad for {}, and a colour has one",
                           letter_of(piece.hue));
    case Cause::no_pad:
        return fmt::format("this teleport has no pad. Add one such as 'pad {} >'",
                           letter_of(piece.hue));
    case Cause::too_many_gates:
        return fmt::format("this gate is over the limit of {}", most_gates);
    case Cause::no_bags:
        return fmt::format("row {}: there are no bags. List them as in 'bags: R B R Y'",
                           sheet.head.size());
    case Cause::no_second_feeder:
        return fmt::format(
            "row {}: a bag with a 2 comes from the second feeder. Add one such as 'in2 >'",
            sheet.head.size());
    case Cause::no_dock:
        return "this teleport has nothing to be aimed at. Add a dock such as 'dock >'";
    case Cause::too_many_docks:
        return fmt::format("this dock is over the limit of {}", highest_number);
    case Cause::too_many_orders:
        return fmt::format("this flight is over the limit of {} with an order",
                           most_ordered_flights);
    case Cause::cannot_be_laid:
        return fmt::format("players cannot lay '{}'. Take away the full stop before it",
                           format_part(piece));
    case Cause::not_in_tray:
        return fmt::format("the answer uses more of '{}' than the tray holds", format_part(piece));
    case Cause::large_tray:
        break;
    }
    return fmt::format("the tray is over the limit of {} sorts of piece, or with the board's own "
                       "gates, of {} gates",
                       most_tray_parts, most_gates);
}

} // namespace

Board::Board(Sheet sheet, std::string_view file) : sheet_(std::move(sheet)) {
    if (const std::optional<Fault> fault = find_fault(sheet_)) {
        const std::string cell = fault->tile ? "cell " + sheet_.name_of(*fault->tile) + ": " : "";
        throw benday::Error(file, cell + explain(*fault, sheet_));
    }
    size_ = corners_of(sheet_).second + 1;
    squares_.resize(static_cast<std::size_t>(size_.x) * size_.y);
    for (const auto& [tile, piece] : sheet_.pieces) {
        enter(tile, piece);
    }
    measure_distances();
}

const Sheet& Board::sheet() const {
    return sheet_;
}

const std::vector<Booking>& Board::bags() const {
    return sheet_.bags;
}

const Piece& Board::at(Tile tile) const {
    return square(tile).piece;
}

const std::vector<Tile>& Board::feeders() const {
    return feeders_;
}

const std::vector<Tile>& Board::gates() const {
    return gates_;
}

const std::vector<Tile>& Board::docks() const {
    return docks_;
}

const std::vector<Tile>& Board::ordered_flights() const {
    return ordered_flights_;
}

std::optional<int> Board::gate_at(Tile tile) const {
    return square(tile).gate;
}

const std::vector<int>& Board::wired_to(int wire) const {
    return wired_.at(wire);
}

std::span<const Tile> Board::landings(const Piece& teleport) const {
    if (teleport.kind == Kind::aimed_teleport) {
        return docks_;
    }
    return {&pads_.at(static_cast<std::size_t>(teleport.hue)), 1};
}

std::vector<Tile> Board::onward(Tile tile, Hue hue) const {
    const Piece& piece = at(tile);
    if (piece.beams(hue)) {
        return {landings(piece).begin(), landings(piece).end()};
    }
    std::vector<Tile> tiles;
    for (const Heading way : sheet_.ways_off(tile)) {
        tiles.push_back(tile + step(way));
    }
    return tiles;
}

int Board::distance(Tile tile, Hue hue) const {
    return square(tile).distances.at(static_cast<std::size_t>(hue));
}

const Board::Square& Board::square(Tile tile) const {
    static const Square beyond{};
    const bool is_inside = tile.x >= 0 && tile.y >= 0 && tile.x < size_.x && tile.y < size_.y;
    return is_inside ? squares_[tile.y * size_.x + tile.x] : beyond;
}

void Board::enter(Tile tile, const Piece& piece) {
    Square& filled = squares_[tile.y * size_.x + tile.x];
    filled.piece = piece;
    if (piece.is_feeder()) {
        feeders_.insert(piece.kind == Kind::feeder ? feeders_.begin() : feeders_.end(), tile);
    } else if (piece.kind == Kind::pad) {
        pads_.at(static_cast<std::size_t>(piece.hue)) = tile;
    } else if (piece.kind == Kind::dock) {
        docks_.push_back(tile);
    } else if (piece.kind == Kind::ordered_flight) {
        ordered_flights_.push_back(tile);
    } else if (piece.is_gate()) {
        filled.gate = static_cast<int>(gates_.size());
        gates_.push_back(tile);
        if (piece.kind == Kind::wired_gate) {
            wired_.at(piece.wire).push_back(*filled.gate);
        }
    }
}

/// A breadth-first search backward from the flights, over pairs of a tile and a colour.
void Board::measure_distances() {
    const auto node_of = [this](Tile tile, Hue hue) {
        return (tile.y * size_.x + tile.x) * hue_count + static_cast<int>(hue);
    };
    const auto distance_of = [this](int node) -> int& {
        return squares_[node / hue_count].distances.at(node % hue_count);
    };
    std::vector<std::vector<int>> sources(squares_.size() * hue_count);
    std::deque<int> open;
    for (const auto& [tile, piece] : sheet_.pieces) {
        for (const Hue hue : all_hues) {
            if (piece.takes(hue)) {
                open.push_back(node_of(tile, hue));
                distance_of(open.back()) = 0;
            }
            for (const Tile next : onward(tile, hue)) {
                if (at(next).carries() || at(next).takes(hue)) {
                    sources[node_of(next, at(next).tagged(hue))].push_back(node_of(tile, hue));
                }
            }
        }
    }
    for (; !open.empty(); open.pop_front()) {
        for (const int source : sources[open.front()]) {
            if (distance_of(source) == out_of_reach) {
                distance_of(source) = distance_of(open.front()) + 1;
                open.push_back(source);
            }
        }
    }
}

} // namespace oddjobs::bag_drop
