#include "oddjobs/jobs/bag_drop/solver/model.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

std::tuple<int, int, int> place_in_line(const Rider& rider) {
    return {rider.rank, rider.step, rider.bag};
}

std::size_t index_of_flight(const Board& board, Tile flight) {
    return std::ranges::find(board.ordered_flights(), flight) - board.ordered_flights().begin();
}

/// The places of an order that are behind a bag, if it takes the first free one of its colour.
std::optional<int> places_after(const std::vector<Hue>& order, int taken, Hue hue) {
    const auto place = std::find(order.begin() + taken, order.end(), hue);
    return place == order.end() ? std::nullopt
                                : std::optional(static_cast<int>(place - order.begin()) + 1);
}

Heading heading_of_move(Tile move) {
    if (move.x != 0) {
        return move.x > 0 ? Heading::east : Heading::west;
    }
    return move.y > 0 ? Heading::south : Heading::north;
}

} // namespace

std::optional<Mishap> mishap_on_entering(const Piece& piece, Hue hue) {
    if (piece.kind == Kind::floor) {
        return Mishap::fell;
    }
    if (piece.is_feeder()) {
        return Mishap::hit_feeder;
    }
    if (piece.is_flight() && !piece.takes(hue)) {
        return Mishap::wrong_flight;
    }
    return std::nullopt;
}

Procession::Procession(const Board& board, std::span<const Booking> bags,
                       std::span<const Gate> gates, const Ranks& ranks)
    : board_(&board), is_partial_(bags.size() < board.bags().size()) {
    std::ranges::copy(gates, gates_.begin());
    riders_.reserve(bags.size() + 1);
    for (int bag = 0; bag < std::ssize(bags); ++bag) {
        const Tile feeder = board.feeders().at(bags[bag].feeder);
        riders_.push_back(
            {ranks.of(feeder), bag * steps_between_bags, bag, bags[bag].hue, feeder, feeder});
    }
    std::ranges::sort(riders_, {}, place_in_line);
}

const std::vector<Rider>& Procession::riders() const {
    return riders_;
}

std::span<const Rider> Procession::due() const {
    const auto is_later = [this](const Rider& rider) {
        return rider.rank != riders_.front().rank || rider.step != riders_.front().step;
    };
    return {riders_.begin(), std::ranges::find_if(riders_, is_later)};
}

std::optional<int> Procession::gate_of(const Rider& rider) const {
    const Piece& piece = board_->at(rider.tile);
    const bool rides_over = piece.kind == Kind::aimed_teleport && !piece.beams(rider.hue);
    return rides_over || rider.waited > 0 ? std::nullopt : board_->gate_at(rider.tile);
}

Tile Procession::next_tile(const Rider& rider) const {
    if (board_->at(rider.tile).beams(rider.hue)) {
        return landing_of(*board_, gates_, rider.tile);
    }
    if (is_held(rider)) {
        return rider.tile;
    }
    const Heading in = heading_of_move(rider.tile - rider.left);
    return rider.tile + step(way_out(*board_, gates_, rider.tile, in, rider.hue));
}

std::optional<Failure> Procession::advance(const Ranks& ranks) {
    // Until all have moved, each is also still where it was, which is how a follower meets it.
    const auto moving = std::ssize(due());
    for (int index = 0; index < moving; ++index) {
        const Rider rider = riders_[index];
        const bool has_arrived = board_->at(rider.tile).kind == Kind::ordered_flight;
        if (const std::optional<Failure> failure =
                has_arrived ? board_in_turn(rider) : move(rider, ranks)) {
            return failure;
        }
    }
    for (const Rider& rider : std::span(riders_).first(moving)) {
        work_part(rider.tile);
    }
    riders_.erase(riders_.begin(), riders_.begin() + moving);
    return riders_.empty() && !is_partial_ ? find_short_flight() : std::nullopt;
}

void Procession::drop(int bag) {
    const auto rider = std::ranges::find(riders_, bag, &Rider::bag);
    work_part(rider->tile);
    riders_.erase(rider);
}

Gate& Procession::gate(int index) {
    return gates_.at(index);
}

const Gate& Procession::gate(int index) const {
    return gates_.at(index);
}

const std::array<int, most_ordered_flights>& Procession::boarded() const {
    return boarded_;
}

bool Procession::may_board_in_turn() const {
    std::array taken = boarded_;
    for (const Rider& rider : riders_) {
        const std::vector<Hue>& order = board_->at(rider.tile).order;
        if (order.empty()) {
            continue;
        }
        int& places = taken.at(index_of_flight(*board_, rider.tile));
        const std::optional<int> after = places_after(order, places, rider.hue);
        if (!after) {
            return false;
        }
        places = *after;
    }
    return true;
}

/// As a bag leaves the tile.
void Procession::work_part(Tile tile) {
    const Piece& piece = board_->at(tile);
    if (const std::optional<int> passed = board_->gate_at(tile)) {
        gate(*passed).pass(piece.kind);
    } else if (piece.kind == Kind::plate) {
        press_plate(*board_, gates_, piece);
    }
}

bool Procession::is_held(const Rider& rider) const {
    return board_->at(rider.tile).kind == Kind::delay &&
           rider.waited < gate(board_->gate_at(rider.tile).value_or(0)).number;
}

std::optional<Failure> Procession::move(const Rider& rider, const Ranks& ranks) {
    const bool is_beamed = board_->at(rider.tile).beams(rider.hue);
    const Tile next = next_tile(rider);
    const Piece& piece = board_->at(next);
    if (next == rider.left && !is_beamed) {
        return Failure{Mishap::turned_back, rider.bag, rider.tile};
    }
    if (const std::optional<Mishap> mishap = mishap_on_entering(piece, rider.hue)) {
        return Failure{*mishap, rider.bag, next};
    }
    if (piece.kind == Kind::flight) {
        return std::nullopt;
    }
    Rider moved{ranks.of(next),          rider.step + 1, rider.bag,
                piece.tagged(rider.hue), next,           is_beamed ? next : rider.tile};
    if (next == rider.tile) {
        moved.left = rider.left;
        moved.waited = rider.waited + 1;
    }
    if (piece.carries()) {
        if (moved.step == last_step) {
            return Failure{Mishap::late, rider.bag, next};
        }
        for (const Rider& other : riders_) {
            if (other.tile == next && other.bag != rider.bag &&
                std::abs(other.step - moved.step) <= 1) {
                return Failure{Mishap::bumped, rider.bag, next, other.bag};
            }
        }
    }
    riders_.insert(std::ranges::upper_bound(riders_, place_in_line(moved), {}, place_in_line),
                   moved);
    return std::nullopt;
}

/// Two bags that arrive at one step are both out of turn.
std::optional<Failure> Procession::board_in_turn(const Rider& rider) {
    const Failure out_of_turn{Mishap::out_of_turn, rider.bag, rider.tile};
    if (std::ranges::count(due(), rider.tile, &Rider::tile) > 1) {
        return out_of_turn;
    }
    const std::vector<Hue>& order = board_->at(rider.tile).order;
    if (order.empty()) {
        return std::nullopt;
    }
    int& taken = boarded_.at(index_of_flight(*board_, rider.tile));
    const std::optional<int> after = places_after(order, taken, rider.hue);
    if (!after || (*after != taken + 1 && !is_partial_)) {
        return out_of_turn;
    }
    taken = *after;
    return std::nullopt;
}

std::optional<Failure> Procession::find_short_flight() const {
    for (const Tile flight : board_->ordered_flights()) {
        if (boarded_.at(index_of_flight(*board_, flight)) < std::ssize(board_->at(flight).order)) {
            return Failure{.mishap = Mishap::left_short, .tile = flight};
        }
    }
    return std::nullopt;
}

Trial try_gates(const Board& board, std::span<const Booking> bags, const Gates& gates) {
    Trial trial;
    Procession procession(board, bags, gates, {});
    while (!trial.failure && !procession.riders().empty()) {
        for (const Rider& rider : procession.due()) {
            if (const std::optional<int> gate = procession.gate_of(rider)) {
                ++trial.passes.at(*gate);
            }
            if (board.at(rider.tile).is_flight()) {
                trial.arrivals.push_back(rider);
            } else {
                trial.steps = rider.step + 1;
            }
        }
        trial.failure = procession.advance({});
    }
    return trial;
}

bool solves(const Board& board, const Gates& gates) {
    return !try_gates(board, board.bags(), gates).failure;
}

std::vector<Waypoint> way_of(const Board& board, const Gates& gates, int bag) {
    Procession procession(board, board.bags(), gates, {});
    const Booking& booking = board.bags().at(bag);
    std::vector<Waypoint> way{{board.feeders().at(booking.feeder), booking.hue}};
    while (std::ranges::count(procession.riders(), bag, &Rider::bag) > 0) {
        Procession moved = procession;
        const std::optional<Failure> failure = moved.advance({});
        if (failure && failure->bag != bag && failure->mishap != Mishap::left_short) {
            procession.drop(failure->bag);
            continue;
        }
        for (const Rider& rider : procession.due()) {
            if (rider.bag == bag && !board.at(rider.tile).is_flight()) {
                const Tile next = procession.next_tile(rider);
                way.push_back({next, board.at(next).tagged(rider.hue)});
            }
        }
        if (failure) {
            break;
        }
        procession = std::move(moved);
    }
    return way;
}

} // namespace oddjobs::bag_drop
