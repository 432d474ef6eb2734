#include "oddjobs/jobs/bag_drop/view/airport/flights.hpp"

#include <algorithm>
#include <ranges>

namespace oddjobs::bag_drop {
namespace {

std::vector<FlightStatus> rush_flights(const Rush& rush) {
    const int load = 4 * static_cast<int>(rush.sides().size());
    std::vector<FlightStatus> flights;
    for (const Hue hue : all_hues) {
        const auto takes = [hue](const auto& entry) {
            return entry.second.takes(hue);
        };
        const auto is_moving = [&](const GateChange& change) {
            return rush.board().at(change.one).hue == hue ||
                   rush.board().at(change.other).hue == hue;
        };
        if (std::ranges::any_of(rush.board().sheet().pieces, takes)) {
            const int aboard = rush.hall().delivered().at(static_cast<std::size_t>(hue));
            flights.push_back({hue, aboard % load, load, aboard / load,
                               std::ranges::any_of(rush.troubles().changes(), is_moving)});
        }
    }
    return flights;
}

} // namespace

std::vector<FlightStatus> flights_in(const State& state) {
    if (state.rush) {
        return rush_flights(*state.rush);
    }
    const Hall* hall = state.hall();
    const Board& board = state.board();
    const auto pieces = std::views::values(state.puzzle->answer().board.sheet().pieces);
    const auto is_tagger = [](const Stock& stock) {
        return stock.part.kind == Kind::tagger;
    };
    const bool may_be_tagged = std::ranges::count(pieces, Kind::tagger, &Piece::kind) > 0 ||
                               std::ranges::any_of(board.sheet().tray, is_tagger);
    std::vector<FlightStatus> flights;
    for (const Hue hue : all_hues) {
        if (std::ranges::none_of(pieces, [hue](const Piece& piece) { return piece.takes(hue); })) {
            continue;
        }
        const int aboard = hall ? hall->delivered().at(static_cast<std::size_t>(hue)) : 0;
        const int booked =
            may_be_tagged ? 0
                          : static_cast<int>(std::ranges::count(board.bags(), hue, &Booking::hue));
        const bool is_full = aboard == booked || state.outcome == benday::Outcome::won;
        flights.push_back({hue, aboard, booked, aboard > 0 && is_full ? 1 : 0});
    }
    return flights;
}

} // namespace oddjobs::bag_drop
