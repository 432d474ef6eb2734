#include "oddjobs/jobs/bag_drop/view/board/cursors_view.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/board/sheet_edits.hpp"
#include "oddjobs/jobs/bag_drop/view/board/piece_art.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {

CursorsView::CursorsView(const State& state) : state_(state) {
    for (const Cursor& cursor : state.cursors) {
        places_.emplace_back(cursor.tile());
    }
}

void CursorsView::advance() {
    constexpr float share_of_gap = 0.45f;
    ++ticks_;
    for (std::size_t seat = 0; seat < places_.size(); ++seat) {
        places_[seat] = glm::mix(places_[seat], vec2{state_.cursors[seat].tile()}, share_of_gap);
    }
}

void CursorsView::draw(const benday::Frame& frame, const Easel& easel) const {
    const bool is_watching = state_.run() != nullptr && state_.settled_failure() == nullptr;
    if (is_watching || state_.outcome != benday::Outcome::running) {
        return;
    }
    std::vector<int> seats;
    for (int seat = 0; seat < std::ssize(places_); ++seat) {
        const Cursor& cursor = state_.cursors[seat];
        if (cursor.zone == Cursor::Zone::board &&
            (frame.people.at(seat) || (cursor.has_moved && state_.puzzle))) {
            seats.push_back(seat);
        }
    }
    const float breath = frame.shake ? 0.025f * std::sin(static_cast<float>(ticks_) / 9) : 0;
    constexpr float least_tile = 22;
    const float size = std::max(least_tile / easel.tile, 1.0f);
    ByTile<int> sharing;
    for (const int seat : seats) {
        const Cursor& cursor = state_.cursors[seat];
        const bool is_person = frame.people.at(seat).has_value();
        const auto others = static_cast<float>(sharing[cursor.tile()]++);
        const Colour colour = palette::seats.at(seat);
        draw_ghost(easel, cursor);
        easel.stamp(places_[seat],
                    {"brackets", state_.rush ? 1.66f : 1.44f, colour, 0,
                     size + 0.12f * others + (cursor.brush.is_down() ? -0.14f : breath),
                     is_person ? 1 : 0.6f});
        if (seats.size() > 1 && state_.puzzle && frame.hud && easel.shows(places_[seat])) {
            const vec2 corner = easel.place(places_[seat] + vec2{0.9f, -0.75f});
            easel.canvas.text(seat_name(frame, seat), corner + vec2{0, 20 * others},
                              benday::Align::left, {.size = 18, .colour = colour, .outline = 2.2f});
        }
    }
    if (state_.puzzle) {
        draw_marks(easel);
    }
}

/// What a press would lay.
void CursorsView::draw_ghost(const Easel& easel, const Cursor& cursor) const {
    const Sheet& sheet = state_.board().sheet();
    const Brush& brush = cursor.brush;
    if (!sheet.open.contains(brush.tile) || brush.is_down()) {
        return;
    }
    if (brush.mode == Brush::Mode::erase) {
        easel.stamp(brush.tile, {.icon = "eraser", .size = 0.7f, .opacity = 0.8f});
    } else if (brush.part.kind != Kind::belt && !sheet.at(brush.tile).is_like(brush.part)) {
        const Canvas::Scope placed = easel.about(brush.tile, 0, 1, 0.55f);
        draw_part(easel.canvas, fitted(sheet, brush.tile, brush.part), 0.85f * easel.grain(), "");
    }
}

void CursorsView::draw_marks(const Easel& easel) const {
    for (const auto& [tile, piece] : state_.board().sheet().pieces) {
        if (piece.kind == Kind::count_gate) {
            easel.stamp(vec2{tile} + knob_offset, {"plus", 0.4f});
        }
        if (state_.puzzle->is_hinted(tile)) {
            easel.stamp(vec2{tile} - knob_offset, {.icon = "bulb", .size = 0.48f, .tilt = -14});
        }
    }
}

} // namespace oddjobs::bag_drop
