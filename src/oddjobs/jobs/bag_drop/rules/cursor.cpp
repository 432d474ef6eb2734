#include "oddjobs/jobs/bag_drop/rules/cursor.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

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

} // namespace

Gesture take_gesture(Cursor& cursor, const benday::Controls& controls) {
    constexpr int first_repeat = 20;
    constexpr int repeat = 7;
    const benday::Controls before = std::exchange(cursor.held, controls);
    const std::optional<Heading> push = push_of(controls);
    cursor.ticks_held = push && push == push_of(before) ? cursor.ticks_held + 1 : 0;
    const int repeating = cursor.ticks_held - first_repeat;
    const bool is_due = cursor.ticks_held == 0 || (repeating >= 0 && repeating % repeat == 0);
    return {is_due ? push : std::nullopt, controls.buttons.pressed_since(before.buttons),
            before.buttons.pressed_since(controls.buttons)};
}

/// Tiles within 45 degrees of the push come before all others, and each diagonal counts for one
/// push only. That lets every tile be reached.
std::optional<Tile> nearest_toward(std::span<const Tile> tiles, Tile from, Heading way) {
    std::optional<Tile> best;
    std::tuple<bool, int, int> least;
    for (const Tile tile : tiles) {
        const Tile offset = tile - from;
        const int ahead = offset.x * step(way).x + offset.y * step(way).y;
        const int right = offset.y * step(way).x - offset.x * step(way).y;
        const bool is_off_course = right >= ahead || right < -ahead;
        const std::tuple cost{is_off_course, std::max(ahead, std::abs(right)), std::abs(right)};
        if (ahead > 0 && (!best || cost < least)) {
            best = tile;
            least = cost;
        }
    }
    return best;
}

} // namespace oddjobs::bag_drop
