#include "oddjobs/jobs/bag_drop/rules/credits.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

int nearest_gate(const Board& board, vec2 point) {
    const std::vector<Tile>& gates = board.gates();
    const auto distance = [point](Tile gate) {
        return glm::distance(vec2{gate}, point);
    };
    return static_cast<int>(std::ranges::min_element(gates, {}, distance) - gates.begin());
}

} // namespace

void Credits::note_settings(const Board& board, std::span<const Event> events, int seat) {
    for (const Event& event : events) {
        if (event.what == Happening::gate_set) {
            setters_[nearest_gate(board, event.at)] = seat;
        }
    }
}

void Credits::note_boardings(const Board& board, std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.what != Happening::boarded) {
            continue;
        }
        const auto setter = setters_.find(nearest_gate(board, event.at));
        if (setter != setters_.end()) {
            ++bags_sent_.at(setter->second);
        }
    }
}

const std::array<int, benday::most_seats>& Credits::bags_sent() const {
    return bags_sent_;
}

} // namespace oddjobs::bag_drop
