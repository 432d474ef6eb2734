#include "oddjobs/jobs/bag_drop/rules/rush/controls.hpp"

#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Button;

std::vector<Tile> junctions_of(const Rush& rush, int seat) {
    std::vector<Tile> tiles;
    for (const Junction& junction : rush.junctions()) {
        if (junction.owner == seat) {
            tiles.push_back(junction.tile);
        }
    }
    return tiles;
}

bool is_snagged(const Rush& rush, Tile tile, int seat) {
    const bool is_own_side = side_at(rush.board(), tile) == rush.side_of(seat);
    return is_own_side && std::ranges::count(rush.troubles().snags(), tile, &Snag::tile) > 0;
}

bool is_own(const Rush& rush, Tile tile, int seat) {
    const std::optional<int> gate = rush.board().gate_at(tile);
    return gate && rush.junctions()[*gate].owner == seat;
}

/// A snag on a junction comes before the junction.
void work_at(Rush& rush, Tile tile, int seat, Events& events) {
    if (is_snagged(rush, tile, seat)) {
        rush.hammer(tile, seat, events);
    } else if (is_own(rush, tile, seat)) {
        rush.work(rush.board().gate_at(tile).value_or(0), events);
    } else {
        events.push_back({Happening::refused, tile});
    }
}

void obey(Rush& rush, Cursor& cursor, int seat, const benday::Command& command, Events& events) {
    const std::optional<Tile> tile =
        command.size() > 1 ? rush.board().sheet().tile_named(command[1]) : std::nullopt;
    if (!tile) {
        return;
    }
    const std::string& verb = command.front();
    const std::optional<int> gate = rush.board().gate_at(*tile);
    if (verb == "point" && (is_own(rush, *tile, seat) || is_snagged(rush, *tile, seat))) {
        cursor.brush.tile = *tile;
    } else if (verb == "turn" || verb == "raise") {
        work_at(rush, *tile, seat, events);
    } else if (verb == "set" && gate && command.size() == 3) {
        const std::optional<Gate> setting =
            parse_gate(rush.board(), rush.board().at(*tile), command[2]);
        if (setting && setting->way != rush.hall().gates()[*gate].way) {
            work_at(rush, *tile, seat, events);
        }
    }
}

} // namespace

Cursor first_cursor(const Rush& rush, int seat) {
    Cursor cursor;
    cursor.brush.tile = junctions_of(rush, seat).at(0);
    return cursor;
}

const Snag* snag_for(const Rush& rush, const Cursor& cursor, int seat) {
    const Snag* found = nullptr;
    for (const Snag& snag : rush.troubles().snags()) {
        if (is_snagged(rush, snag.tile, seat) && (found == nullptr || snag.tile == cursor.tile())) {
            found = &snag;
        }
    }
    return found;
}

void take_input(Rush& rush, Cursor& cursor, int seat, const benday::Input& input, Events& events) {
    for (const benday::Command& command : input.commands) {
        obey(rush, cursor, seat, command, events);
    }
    const Gesture gesture = take_gesture(cursor, input.controls);
    const std::vector<Tile> own = junctions_of(rush, seat);
    Tile& tile = cursor.brush.tile;
    if (!is_own(rush, tile, seat) && !is_snagged(rush, tile, seat)) {
        tile = std::ranges::min(
            own, {}, [&](Tile junction) { return glm::distance(vec2{junction}, vec2{tile}); });
    }
    if (gesture.push) {
        tile = nearest_toward(own, tile, *gesture.push).value_or(tile);
        events.push_back({Happening::pointed, tile});
    }
    if (gesture.pressed.has(Button::use)) {
        work_at(rush, tile, seat, events);
    }
    if (const Snag* snag =
            gesture.pressed.has(Button::attack) ? snag_for(rush, cursor, seat) : nullptr) {
        tile = snag->tile;
        rush.hammer(tile, seat, events);
    }
    if (gesture.pressed.has(Button::prev) || gesture.pressed.has(Button::next)) {
        events.push_back(
            {gesture.pressed.has(Button::next) ? Happening::zoomed_in : Happening::zoomed_out});
    }
}

} // namespace oddjobs::bag_drop
