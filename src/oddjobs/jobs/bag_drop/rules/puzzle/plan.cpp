#include "oddjobs/jobs/bag_drop/rules/puzzle/plan.hpp"

#include "benday/core/assert.hpp"

#include <utility>

namespace oddjobs::bag_drop {

Planner::Planner(Board bare, const Plan& plan) : layout_(std::move(bare)), gates_(plan.gates) {
    layout_.set_state(plan.laid);
    BENDAY_ASSERT(gates_.size() == board().gates().size());
}

const Track& Planner::track() const {
    return layout_.track();
}

const Board& Planner::board() const {
    return layout_.board();
}

Plan Planner::plan() const {
    return {layout_.state(), gates_};
}

const Gates& Planner::gates() const {
    return gates_;
}

void Planner::begin_step() {
    has_step_begun_ = true;
}

void Planner::set_gate(Tile tile, Gate gate) {
    BENDAY_ASSERT(board().gate_at(tile).has_value());
    Gate& setting = gates_.at(board().gate_at(tile).value_or(0));
    if (setting != gate) {
        remember();
        setting = gate;
    }
}

bool Planner::build_as(const Sheet& wanted) {
    const Sheet before = board().sheet();
    ByTile<Piece> laid = layout_.state();
    Tray left = before.tray;
    for (const auto& [tile, piece] : laid) {
        add_to(left, piece, wanted.at(tile).kind == Kind::floor ? 0 : -1);
    }
    bool has_enough = true;
    for (const Tile tile : before.open) {
        const Piece& piece = wanted.at(tile);
        if (piece.kind == Kind::floor) {
            laid.erase(tile);
        } else if (piece.is_like(before.at(tile))) {
            laid[tile] = piece;
        } else if (count_in(left, piece) > 0) {
            add_to(left, piece, -1);
            add_to(left, before.at(tile), laid.contains(tile) ? 1 : 0);
            laid[tile] = piece;
        } else {
            has_enough = false;
        }
    }
    if (laid == layout_.state()) {
        return has_enough;
    }
    remember();
    ByTile<Gate> settings;
    for (std::size_t gate = 0; gate < gates_.size(); ++gate) {
        settings[board().gates()[gate]] = gates_[gate];
    }
    layout_.set_state(std::move(laid));
    gates_.clear();
    for (const Tile tile : board().gates()) {
        gates_.push_back(board().at(tile).is_like(before.at(tile)) ? settings[tile] : Gate{});
    }
    return has_enough;
}

bool Planner::can_undo() const {
    return !earlier_.empty();
}

void Planner::undo() {
    BENDAY_ASSERT(can_undo());
    layout_.set_state(std::move(earlier_.back().laid));
    gates_ = std::move(earlier_.back().gates);
    earlier_.pop_back();
    begin_step();
}

void Planner::remember() {
    constexpr std::size_t most_steps = 100;
    if (std::exchange(has_step_begun_, false)) {
        earlier_.push_back(plan());
    }
    if (earlier_.size() > most_steps) {
        earlier_.erase(earlier_.begin());
    }
}

} // namespace oddjobs::bag_drop
