#include "oddjobs/jobs/bag_drop/rules/rush/junction.hpp"

#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace oddjobs::bag_drop {
namespace {

std::optional<Tile> flight_behind(const Board& board, Tile junction) {
    const Tile spur = step(board.at(junction).ways[1]);
    const Tile end = junction + 2 * spur;
    return board.at(end).is_flight() ? std::optional(end) : std::nullopt;
}

} // namespace

int side_of_seat(const Board& board, const benday::Teams& teams, int seat) {
    return board.feeders().size() > 1 ? teams.team_of(seat) : 0;
}

std::vector<Junction> share_out_junctions(const Board& board, const benday::Teams& teams) {
    std::vector<Junction> junctions;
    junctions.reserve(board.gates().size());
    for (const Tile tile : board.gates()) {
        junctions.push_back({.tile = tile, .flight = flight_behind(board, tile)});
    }
    const auto sides = static_cast<int>(board.feeders().size());
    for (int side = 0; side < sides; ++side) {
        std::vector<Junction*> own;
        for (Junction& junction : junctions) {
            if (side_at(board, junction.tile) == side) {
                own.push_back(&junction);
            }
        }
        std::ranges::sort(own, {}, [&](const Junction* junction) {
            const Tile tile = junction->tile;
            return std::tuple(std::abs(tile.x - board.feeders()[side].x), tile.y, tile.x);
        });
        std::vector<int> hands;
        for (int seat = 0; seat < teams.seats; ++seat) {
            if (side_of_seat(board, teams, seat) == side) {
                hands.push_back(seat);
            }
        }
        const auto count = static_cast<int>(own.size());
        int stands = 0;
        for (int index = 0; index < count; ++index) {
            own[index]->owner = hands.at(index * hands.size() / own.size());
            own[index]->suits_pusher = own[index]->flight && stands++ % 2 == 1;
        }
    }
    return junctions;
}

} // namespace oddjobs::bag_drop
