#include "oddjobs/jobs/bag_drop/solver/model.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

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

Procession::Procession(const Board& board) : riders{{0, board.feeder(), board.feeder()}} {}

std::optional<Failure> Procession::advance(const Board& board, std::span<const Hue> bags,
                                           const Ways& ways) {
    std::vector<Rider> moved;
    moved.reserve(riders.size() + 1);
    for (const Rider& rider : riders) {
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
        for (const std::vector<Rider>* others : {&riders, &moved}) {
            const auto other = std::ranges::find(*others, next, &Rider::tile);
            if (other != others->end()) {
                return Failure{Mishap::bumped, rider.bag, next, other->bag};
            }
        }
        moved.push_back({rider.bag, next, is_beamed ? next : rider.tile});
    }
    riders = std::move(moved);
    ++step;
    if (step % steps_between_bags == 0 && fed < std::ssize(bags)) {
        riders.push_back({fed++, board.feeder(), board.feeder()});
    }
    if (step == last_step && !riders.empty()) {
        return Failure{Mishap::late, riders.front().bag, riders.front().tile};
    }
    return std::nullopt;
}

bool Procession::is_done(std::span<const Hue> bags) const {
    return riders.empty() && fed == std::ssize(bags);
}

Trial try_gates(const Board& board, std::span<const Hue> bags, Gates gates) {
    Trial trial{.passes = std::vector<int>(gates.size())};
    Procession procession(board);
    while (!trial.failure && !procession.is_done(bags)) {
        Ways ways{};
        for (const Rider& rider : procession.riders) {
            if (const std::optional<int> gate = board.gate_at(rider.tile)) {
                ways.at(*gate) = gates[*gate].way;
                gates[*gate].pass(board.at(rider.tile).kind);
                ++trial.passes[*gate];
            }
        }
        trial.failure = procession.advance(board, bags, ways);
    }
    trial.steps = procession.step;
    return trial;
}

bool solves(const Board& board, const Gates& gates) {
    return !try_gates(board, board.bags(), gates).failure;
}

} // namespace oddjobs::bag_drop
