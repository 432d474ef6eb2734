#include "oddjobs/jobs/bag_drop/rules/rush/troubles.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

Tile tile_after(const Board& board, Tile belt) {
    return belt + step(board.at(belt).ways[0]);
}

/// A plain belt of the loop, with another after it.
bool can_break(const Board& board, Tile tile) {
    const Tile next = tile_after(board, tile);
    return board.at(tile).kind == Kind::belt && board.at(next).kind == Kind::belt &&
           board.sheet().ways_onto(next).size() == 1;
}

/// A bag that has left the loop for one of the two gates still gets its flight.
bool is_held_up(const GateChange& change, const Hall& hall) {
    return std::ranges::any_of(hall.bags(), [&](const Bag& bag) {
        const Tile next = hall.next_tile(bag);
        return benday::within(next, change.one, 1.1f) || benday::within(next, change.other, 1.1f);
    });
}

void swap_gates(const GateChange& change, Layout& layout, Events& events) {
    ByTile<Piece> changes = layout.state();
    changes[change.one] = layout.board().at(change.other);
    changes[change.other] = layout.board().at(change.one);
    layout.set_state(std::move(changes));
    for (const Tile flight : {change.one, change.other}) {
        events.push_back({Happening::gates_changed, flight, layout.board().at(flight).hue});
    }
}

} // namespace

Troubles::Troubles(benday::Random random, int hits) : random_(random), hits_(hits) {}

void Troubles::jam(Hall& hall, const Bag& bag, Events& events) {
    if (bag.ride == Bag::Ride::carried) {
        snags_.push_back({.tile = bag.leg.tile, .bag = bag.number, .hits_left = hits_});
        events.push_back({Happening::jammed, bag.pose.position, bag.hue, bag.number});
        hall.wedge(bag.number);
    }
}

void Troubles::break_belt(const Board& board, int side, Events& events) {
    std::vector<Tile> belts;
    for (const auto& entry : board.sheet().pieces) {
        const Tile tile = entry.first;
        const auto is_near = [tile](const Snag& snag) {
            return benday::within(snag.tile, tile, 3);
        };
        if (side_at(board, tile) == side && can_break(board, tile) &&
            std::ranges::none_of(snags_, is_near)) {
            belts.push_back(tile);
        }
    }
    if (!belts.empty()) {
        snags_.push_back({.tile = random_.pick(belts),
                          .warning_ticks = benday::to_ticks(2.5f),
                          .hits_left = hits_});
        events.push_back({Happening::sparked, snags_.back().tile});
    }
}

void Troubles::announce_change(const Board& board, int side, Events& events) {
    const auto is_on_side = [&](const GateChange& change) {
        return side_at(board, change.one) == side;
    };
    std::vector<Tile> flights = flights_of(board, side);
    random_.shuffle(flights);
    const Tile one = flights.front();
    const auto other = std::ranges::find_if(
        flights, [&](Tile flight) { return board.at(flight) != board.at(one); });
    if (other != flights.end() && std::ranges::none_of(changes_, is_on_side)) {
        changes_.push_back({one, *other, benday::to_ticks(4)});
        events.push_back({Happening::change_announced, one, board.at(one).hue});
    }
}

bool Troubles::hammer(Hall& hall, Tile tile, Events& events) {
    const auto snag = std::ranges::find(snags_, tile, &Snag::tile);
    if (snag == snags_.end()) {
        return false;
    }
    if (--snag->hits_left > 0) {
        events.push_back({Happening::hammered, tile});
        return false;
    }
    if (const std::optional<int> bag = snag->bag) {
        hall.set_straight(*bag);
    }
    snags_.erase(snag);
    events.push_back({Happening::mended, tile});
    return true;
}

void Troubles::step(Hall& hall, Layout& layout, Events& events) {
    std::erase_if(snags_, [&](const Snag& snag) { return snag.bag && !hall.find_bag(*snag.bag); });
    for (Snag& snag : snags_) {
        ++snag.ticks;
        last_snag_at_ = hall.clock();
        if (snag.warning_ticks == 1) {
            events.push_back({Happening::broke_down, snag.tile});
        }
        snag.warning_ticks = std::max(snag.warning_ticks - 1, 0);
    }
    look_for_wedged_bag(hall, events);
    for (auto change = changes_.begin(); change != changes_.end();) {
        change->ticks_left = std::max(change->ticks_left - 1, 0);
        if (change->ticks_left > 0 || is_held_up(*change, hall)) {
            ++change;
            continue;
        }
        swap_gates(*change, layout, events);
        change = changes_.erase(change);
    }
}

TileSet Troubles::stalled(const Board& board) const {
    TileSet tiles;
    for (const Snag& snag : snags_) {
        if (!snag.bag && snag.warning_ticks == 0) {
            tiles.insert({snag.tile, tile_after(board, snag.tile)});
        }
    }
    return tiles;
}

const std::vector<Snag>& Troubles::snags() const {
    return snags_;
}

const std::vector<GateChange>& Troubles::changes() const {
    return changes_;
}

/// Bags can wedge each other by themselves. A queue behind another snag gets time to clear.
void Troubles::look_for_wedged_bag(Hall& hall, Events& events) {
    constexpr int longest_ticks = 5 * ticks_per_step;
    const auto stuck = std::ranges::max_element(hall.bags(), {}, &Bag::ticks_on_leg);
    if (stuck != hall.bags().end() && stuck->ticks_on_leg > longest_ticks &&
        hall.clock() - last_snag_at_ > longest_ticks) {
        jam(hall, *stuck, events);
    }
}

} // namespace oddjobs::bag_drop
