#include "oddjobs/jobs/bag_drop/rules/cursor.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace oddjobs::bag_drop {
namespace {

std::optional<Heading> push_of(const benday::Controls& controls) {
    constexpr int least_push = 55;
    if (std::max(std::abs(controls.x), std::abs(controls.y)) < least_push) {
        return std::nullopt;
    }
    if (std::abs(controls.x) >= std::abs(controls.y)) {
        return controls.x > 0 ? Heading::east : Heading::west;
    }
    return controls.y > 0 ? Heading::north : Heading::south;
}

/// Gates within 45 degrees of the push come before all others, and each diagonal counts for one
/// push only. That lets every gate be reached.
std::optional<int> nearest_gate(const Board& board, Tile from, Heading way) {
    std::optional<int> best;
    std::tuple<bool, int, int> least;
    for (int gate = 0; gate < std::ssize(board.gates()); ++gate) {
        const Tile offset = board.gates()[gate] - from;
        const int ahead = offset.x * step(way).x + offset.y * step(way).y;
        const int right = offset.y * step(way).x - offset.x * step(way).y;
        const bool is_off_course = right >= ahead || right < -ahead;
        const std::tuple cost{is_off_course, std::max(ahead, std::abs(right)), std::abs(right)};
        if (ahead > 0 && (!best || cost < least)) {
            best = gate;
            least = cost;
        }
    }
    return best;
}

} // namespace

std::optional<Heading> take_push(Cursor& cursor, const benday::Controls& controls) {
    constexpr int first_repeat = 22;
    constexpr int repeat = 9;
    const std::optional<Heading> push = push_of(controls);
    cursor.ticks_held = push == push_of(cursor.held) ? cursor.ticks_held + 1 : 0;
    const int repeating = cursor.ticks_held - first_repeat;
    const bool is_due = cursor.ticks_held == 0 || (repeating >= 0 && repeating % repeat == 0);
    return is_due ? push : std::nullopt;
}

void move_cursor(Cursor& cursor, const Board& board, Heading way, bool has_bar) {
    cursor.has_moved = true;
    if (cursor.slot) {
        cursor.slot = std::clamp(*cursor.slot + step(way).x, 0, slot_count - 1);
        if (way == Heading::north && !board.gates().empty()) {
            cursor.slot.reset();
        }
    } else if (const std::optional<int> gate =
                   nearest_gate(board, board.gates().at(cursor.gate), way)) {
        cursor.gate = *gate;
    } else if (has_bar && way == Heading::south) {
        cursor.slot = slot_count - 1;
    }
}

} // namespace oddjobs::bag_drop
