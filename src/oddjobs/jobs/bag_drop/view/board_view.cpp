#include "oddjobs/jobs/bag_drop/view/board_view.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/piece_art.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

using Ride = Bag::Ride;

constexpr int boarding_ticks = ticks_per_step / 2;

std::span<const Bag> bags_in(const State& state) {
    return state.hall() ? std::span(state.hall()->bags()) : std::span<const Bag>{};
}

/// A bag shrinks into a teleport and grows out of the pad.
float beamed_size(const Bag& bag) {
    if (bag.ride != Ride::beaming) {
        return 1;
    }
    const float share = static_cast<float>(bag.ticks_on_leg) / ticks_per_step;
    return std::min(std::abs(2 * share - 1), 1.0f);
}

} // namespace

void BoardView::Swing::follow(int now) {
    ticks = std::exchange(way, now) == now ? ticks + 1 : 0;
}

float BoardView::Swing::share(float blend) const {
    constexpr float swing_ticks = 11;
    const float done = benday::overshoot((static_cast<float>(ticks) + blend) / swing_ticks);
    return way == 1 ? done : 1 - done;
}

BoardView::BoardView(const State& state)
    : state_(state), belts_(state.board->sheet()), seen_tick_(state.tick) {
    for (const Gate& gate : state.gates()) {
        gates_.push_back({{gate.way}, {gate.way}, {gate.count}});
    }
}

void BoardView::advance(std::span<const Event> events) {
    ++ticks_;
    has_moved_ = std::exchange(seen_tick_, state_.tick) != state_.tick;
    move_gates();

    // With bags on them, belts go by the hall's own clock, and so at just the bags' speed.
    const Hall* hall = state_.hall();
    const bool is_idling = hall == nullptr || state_.outcome == benday::Outcome::won;
    last_belt_ticks_ = belt_ticks_;
    belt_ticks_ = is_idling ? belt_ticks_ + 1 : hall->clock();
    last_belt_ticks_ = std::min(last_belt_ticks_, belt_ticks_);

    feeder_.follow(hall ? hall->fed() : 0);
    for (std::size_t hue = 0; hue < flights_.size(); ++hue) {
        flights_.at(hue).follow(hall ? hall->delivered().at(hue) : 0);
    }
    for (Boarder& boarder : boarders_) {
        boarder.ticks += std::max(belt_ticks_ - last_belt_ticks_, 1);
    }
    std::erase_if(boarders_, [](const Boarder& boarder) { return boarder.ticks > boarding_ticks; });
    for (const Event& event : events) {
        if (event.what == Happening::boarded) {
            boarders_.push_back({event.at, event.hue});
        }
    }
}

/// The rules swing a gate as a bag comes onto it. It is shown to swing as the bag leaves.
void BoardView::move_gates() {
    swings_.clear();
    const Board& board = *state_.board;
    for (std::size_t index = 0; index < gates_.size(); ++index) {
        const Tile tile = board.gates()[index];
        Gate shown = state_.gates()[index];
        const int set_way = shown.way;
        for (const Bag& bag : bags_in(state_)) {
            const Leg& leg = bag.leg.tile == tile ? bag.leg : bag.last_leg;
            const bool is_clear = bag.leg.tile != tile && bag.ticks_on_leg > ticks_per_step * 2 / 3;
            if (leg.tile == tile && !is_clear) {
                shown.way = leg.out == board.at(tile).ways[0] ? 0 : 1;
            }
        }
        // After a failure, what matters is how the gate was set.
        if (state_.settled_failure()) {
            shown = state_.puzzle->standing().gates[index];
        }
        GateMotion& motion = gates_[index];
        if (state_.puzzle && state_.puzzle->is_running() && shown.way != motion.arrow.way) {
            swings_.push_back(tile);
        }
        motion.arrow.follow(state_.rush ? set_way : shown.way);
        motion.bar.follow(shown.way);
        motion.count.follow(shown.count);
    }
}

const std::vector<Tile>& BoardView::swings() const {
    return swings_;
}

float BoardView::belt_steps(float blend) const {
    const auto moved = static_cast<float>(belt_ticks_ - last_belt_ticks_);
    return (static_cast<float>(last_belt_ticks_ % ticks_per_step) + moved * blend) / ticks_per_step;
}

void BoardView::draw(const benday::Frame& frame, const Easel& easel) const {
    const Board& board = *state_.board;
    const float seconds = (static_cast<float>(ticks_) + frame.blend) * benday::seconds_per_tick;
    draw_grid(easel);
    belts_.draw(easel, belt_steps(frame.blend));
    draw_trail(easel);
    for (const auto& [tile, piece] : board.sheet().pieces) {
        if (piece.kind == Kind::teleport || piece.kind == Kind::pad) {
            draw_portal(easel, tile, piece, seconds);
        }
    }
    for (std::size_t index = 0; index < gates_.size(); ++index) {
        const GateMotion& motion = gates_[index];
        const Tile tile = board.gates()[index];
        draw_gate(easel, tile, board.at(tile),
                  {.way = motion.arrow.share(frame.blend),
                   .open = motion.bar.share(frame.blend),
                   .count = motion.count.value,
                   .scale = (1 + motion.count.scale()) / 2});
    }
    for (const Boarder& boarder : boarders_) {
        const vec2 middle{tile_under(boarder.from)};
        const float share = static_cast<float>(boarder.ticks) / boarding_ticks;
        const Canvas::Scope placed = easel.about(glm::mix(boarder.from, middle, share));
        draw_bag(easel.canvas, boarder.hue, easel.grain(), tilt_of(middle - boarder.from));
    }

    // A bag that has gone wrong is not hidden in a booth.
    const auto draw_riders = [&](bool astray) {
        for (const Bag& bag : bags_in(state_)) {
            if ((bag.ride == Ride::astray) == astray) {
                draw_rider(easel, bag, has_moved_ ? frame.blend : 1);
            }
        }
    };
    draw_riders(false);
    draw_booths(frame, easel);
    draw_riders(true);
}

/// The way that the bag at fault took. In a bump, the later one leaves smaller, white dots.
void BoardView::draw_trail(const Easel& easel) const {
    const Failure* failure = state_.settled_failure();
    if (!failure) {
        return;
    }
    const auto draw_dots = [&](int bag, float size, Colour colour) {
        const std::vector<Tile>& trail = state_.puzzle->run()->trail(bag);
        for (const Tile tile : std::set<Tile, ReadingOrder>(trail.begin(), trail.end())) {
            if (state_.board->at(tile).carries()) {
                easel.stamp(tile, {"disc", size + 0.08f});
                easel.stamp(tile, {"disc", size, colour});
            }
        }
    };
    const bool is_bump = failure->mishap == Mishap::bumped;
    const int first = is_bump ? std::min(failure->bag, failure->other_bag) : failure->bag;
    draw_dots(first, is_bump ? 0.28f : 0.22f, colour_of(state_.board->bags()[first]));
    if (is_bump) {
        draw_dots(std::max(failure->bag, failure->other_bag), 0.11f, palette::white);
    }
}

void BoardView::draw_rider(const Easel& easel, const Bag& bag, float blend) const {
    const vec2 point = glm::mix(bag.last_pose.position, bag.pose.position, blend);
    if (!easel.shows(point)) {
        return;
    }
    const float size = beamed_size(bag);
    const float tilt = tilt_of(glm::mix(bag.last_pose.facing, bag.pose.facing, blend));
    constexpr float last_call = 0.25f;
    if (state_.rush && state_.rush->patience_of(bag) < last_call) {
        const float throb = benday::hop(static_cast<float>(ticks_ % 30) / 30);
        easel.stamp(point, {"disc", 0.9f, palette::white, 0, 0.9f + 0.2f * throb, 0.85f});
    }
    const Canvas::Scope placed = easel.about(point, 0, size);
    draw_bag(easel.canvas, bag.hue, easel.grain(), tilt + 270 * (1 - size));
}

void BoardView::draw_booths(const benday::Frame& frame, const Easel& easel) const {
    const Board& board = *state_.board;
    const auto softened = [](const benday::Pulse& pulse) {
        return 1 + (pulse.scale() - 1) / 3;
    };
    for (const auto& [tile, piece] : board.sheet().pieces) {
        if (piece.kind == Kind::feeder) {
            draw_booth(easel, board.sheet(), tile, frame.locale.text("BAGS_IN"), softened(feeder_));
        } else if (piece.kind == Kind::flight) {
            const benday::Pulse& aboard = flights_.at(static_cast<std::size_t>(piece.hue));
            const auto booked = std::ranges::count(board.bags(), piece.hue);
            const std::string words = std::to_string(aboard.value) + "/" + std::to_string(booked);
            draw_booth(easel, board.sheet(), tile, state_.puzzle && booked > 0 ? words : "",
                       softened(aboard));
        }
    }
}

} // namespace oddjobs::bag_drop
