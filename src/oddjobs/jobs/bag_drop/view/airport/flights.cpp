#include "oddjobs/jobs/bag_drop/view/airport/flights.hpp"

#include <algorithm>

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
    const std::span waiting = std::span(board.bags()).subspan(hall ? hall->fed() : 0);
    // Until the last bag is aboard, a tagger may still send a flight another.
    const auto tags = [](const auto& entry) {
        return entry.second.kind == Kind::tagger;
    };
    const bool is_settled =
        state.outcome == benday::Outcome::won || std::ranges::none_of(board.sheet().pieces, tags);
    std::vector<FlightStatus> flights;
    for (const Hue hue : all_hues) {
        const int aboard = hall ? hall->delivered().at(static_cast<std::size_t>(hue)) : 0;
        const auto riding = hall ? std::ranges::count(hall->bags(), hue, &Bag::hue) : 0;
        const auto booked =
            static_cast<int>(aboard + riding + std::ranges::count(waiting, hue, &Booking::hue));
        const auto takes = [hue](const auto& entry) {
            return entry.second.takes(hue);
        };
        const bool is_booked = std::ranges::count(board.bags(), hue, &Booking::hue) > 0;
        if (booked > 0 || is_booked || std::ranges::any_of(board.sheet().pieces, takes)) {
            flights.push_back(
                {hue, aboard, booked, aboard > 0 && aboard == booked && is_settled ? 1 : 0});
        }
    }
    return flights;
}

} // namespace oddjobs::bag_drop
