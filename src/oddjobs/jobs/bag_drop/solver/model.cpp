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

Tile next_tile(const Board& board, Tile tile, Hue hue, const Ways& ways) {
    if (board.beams(tile, hue)) {
        return board.pad(hue);
    }
    const std::optional<int> gate = board.gate_at(tile);
    return tile + step(board.at(tile).ways.at(gate ? ways.at(*gate) : 0));
}

} // namespace

std::optional<Mishap> mishap_on_entering(const Piece& piece, Hue hue) {
    if (piece.kind == Kind::floor) {
        return Mishap::fell;
    }
    if (piece.kind == Kind::feeder) {
        return Mishap::hit_feeder;
    }
    if (piece.kind == Kind::flight && piece.hue != hue) {
        return Mishap::wrong_flight;
    }
    return std::nullopt;
}

Procession::Procession(const Board& board, std::size_t bags) {
    riders_.reserve(bags + 1);
    for (int bag = 0; std::cmp_less(bag, bags); ++bag) {
        riders_.push_back({0, bag * steps_between_bags, bag, board.feeder(), board.feeder()});
    }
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

std::optional<Failure> Procession::advance(const Board& board, std::span<const Hue> bags,
                                           const Ways& ways, const Ranks& ranks) {
    // Until all have moved, each is also still where it was, which is how a follower meets it.
    const auto moving = std::ssize(due());
    for (int index = 0; index < moving; ++index) {
        const Rider rider = riders_[index];
        const Hue hue = bags[rider.bag];
        const bool is_beamed = board.beams(rider.tile, hue);
        const Tile next = next_tile(board, rider.tile, hue, ways);
        if (next == rider.left && !is_beamed) {
            return Failure{Mishap::turned_back, rider.bag, rider.tile};
        }
        if (const std::optional<Mishap> mishap = mishap_on_entering(board.at(next), hue)) {
            return Failure{*mishap, rider.bag, next};
        }
        if (board.at(next).kind == Kind::flight) {
            continue;
        }
        const Rider moved{ranks.of(next), rider.step + 1, rider.bag, next,
                          is_beamed ? next : rider.tile};
        if (moved.step == last_step) {
            return Failure{Mishap::late, rider.bag, next};
        }
        for (const Rider& other : riders_) {
            if (other.tile == next && std::abs(other.step - moved.step) <= 1) {
                return Failure{Mishap::bumped, rider.bag, next, other.bag};
            }
        }
        riders_.insert(std::ranges::upper_bound(riders_, place_in_line(moved), {}, place_in_line),
                       moved);
    }
    riders_.erase(riders_.begin(), riders_.begin() + moving);
    return std::nullopt;
}

Trial try_gates(const Board& board, std::span<const Hue> bags, Gates gates) {
    Trial trial{.passes = std::vector<int>(gates.size())};
    Procession procession(board, bags.size());
    while (!trial.failure && !procession.riders().empty()) {
        Ways ways{};
        for (const Rider& rider : procession.due()) {
            if (const std::optional<int> gate = board.gate_at(rider.tile)) {
                ways.at(*gate) = gates[*gate].way;
                gates[*gate].pass(board.at(rider.tile).kind);
                ++trial.passes[*gate];
            }
            trial.steps = rider.step + 1;
        }
        trial.failure = procession.advance(board, bags, ways, {});
    }
    return trial;
}

bool solves(const Board& board, const Gates& gates) {
    return !try_gates(board, board.bags(), gates).failure;
}

} // namespace oddjobs::bag_drop
