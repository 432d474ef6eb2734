#include "oddjobs/jobs/bag_drop/view/cursors_view.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

vec2 gate_under(const State& state, const Cursor& cursor) {
    const std::vector<Tile>& gates = state.board->gates();
    return gates.empty() ? vec2{} : vec2{gates.at(cursor.gate)};
}

} // namespace

CursorsView::CursorsView(const State& state) : state_(state) {
    for (const Cursor& cursor : state.cursors) {
        places_.push_back(gate_under(state, cursor));
    }
}

void CursorsView::advance() {
    constexpr float share_of_gap = 0.4f;
    ++ticks_;
    for (std::size_t seat = 0; seat < places_.size(); ++seat) {
        const vec2 gate = gate_under(state_, state_.cursors[seat]);
        places_[seat] = glm::mix(places_[seat], gate, share_of_gap);
    }
}

void CursorsView::draw(const benday::Frame& frame, const Easel& easel) const {
    const bool is_watching =
        state_.puzzle && state_.hall() != nullptr && state_.settled_failure() == nullptr;
    if (is_watching || state_.outcome != benday::Outcome::running) {
        return;
    }
    std::vector<int> seats;
    for (int seat = 0; seat < std::ssize(places_); ++seat) {
        const Cursor& cursor = state_.cursors[seat];
        if (!cursor.slot && (cursor.has_moved || frame.people.at(seat))) {
            seats.push_back(seat);
        }
    }
    const float breath = frame.shake ? 0.025f * std::sin(static_cast<float>(ticks_) / 9) : 0;
    constexpr float least_tile = 22;
    const float size = std::max(least_tile / easel.tile, 1.0f);
    std::vector<int> sharing(state_.board->gates().size());
    for (const int seat : seats) {
        const bool is_person = frame.people.at(seat).has_value();
        const auto others = static_cast<float>(sharing.at(state_.cursors[seat].gate)++);
        const Colour colour = palette::seats.at(seat);
        easel.stamp(places_[seat], {"brackets", 1.44f, colour, 0, size + 0.12f * others + breath,
                                    is_person ? 1 : 0.6f});
        if (seats.size() > 1 && frame.hud && easel.shows(places_[seat])) {
            const vec2 corner = easel.place(places_[seat] + vec2{-0.7f, -0.7f});
            easel.canvas.text(seat_name(frame.locale, seat, is_person),
                              corner + vec2{-0.2f * easel.tile, 20 * others}, benday::Align::right,
                              {.size = 18, .colour = colour, .outline = 2.2f});
        }
    }
    draw_marks(easel);
}

void CursorsView::draw_marks(const Easel& easel) const {
    const Board& board = *state_.board;
    for (int gate = 0; state_.puzzle && gate < std::ssize(board.gates()); ++gate) {
        const vec2 middle{board.gates()[gate]};
        if (board.at(board.gates()[gate]).kind == Kind::count_gate) {
            easel.stamp(middle + knob_offset, {"plus", 0.4f});
        }
        if (state_.puzzle->is_hinted(gate)) {
            easel.stamp(middle - knob_offset, {.icon = "bulb", .size = 0.48f, .tilt = -14});
        }
    }
}

} // namespace oddjobs::bag_drop
