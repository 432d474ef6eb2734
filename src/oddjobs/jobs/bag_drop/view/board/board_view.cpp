#include "oddjobs/jobs/bag_drop/view/board/board_view.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/booth_art.hpp"
#include "oddjobs/jobs/bag_drop/view/board/ways.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

using Ride = Bag::Ride;

constexpr int boarding_ticks = ticks_per_step / 2;

/// A bag shrinks into a teleport and grows out of the pad.
float beamed_size(const Bag& bag) {
    if (bag.ride != Ride::beaming) {
        return 1;
    }
    const float share = static_cast<float>(bag.ticks_on_leg) / ticks_per_step;
    return std::min(std::abs(2 * share - 1), 1.0f);
}

} // namespace

BoardView::BoardView(const State& state, const Airport& airport)
    : state_(state), airport_(airport), clutter_(state.board().sheet(), airport),
      laid_(state.board().sheet().laid()), belts_(state.board().sheet()), machines_(state),
      seen_tick_(state.tick) {}

void BoardView::advance(std::span<const Event> events) {
    const Sheet& sheet = state_.board().sheet();
    ++ticks_;
    has_moved_ = std::exchange(seen_tick_, state_.tick) != state_.tick;
    if (!sheet.open.empty() && std::exchange(laid_, sheet.laid()) != sheet.laid()) {
        belts_ = BeltArt(sheet);
    }
    machines_.advance(events);

    // With bags on them, belts go by the hall's own clock, and so at just the bags' speed.
    const Hall* hall = state_.hall();
    const bool is_idling = hall == nullptr || state_.outcome == benday::Outcome::won;
    last_belt_ticks_ = belt_ticks_;
    belt_ticks_ = is_idling ? belt_ticks_ + 1 : hall->clock();
    last_belt_ticks_ = std::min(last_belt_ticks_, belt_ticks_);

    for (auto& entry : booths_) {
        entry.second.follow(entry.second.value);
    }
    for (Boarder& boarder : boarders_) {
        boarder.ticks += std::max(belt_ticks_ - last_belt_ticks_, 1);
    }
    std::erase_if(boarders_, [](const Boarder& boarder) { return boarder.ticks > boarding_ticks; });
    for (const Event& event : events) {
        if (event.what == Happening::boarded) {
            boarders_.push_back({event.at, event.hue, event.bag});
        }
        if (event.what == Happening::boarded || event.what == Happening::gates_changed) {
            benday::Pulse& pulse = booths_[tile_under(event.at)];
            pulse.follow(pulse.value + 1);
        }
    }
}

const std::vector<Tile>& BoardView::swings() const {
    return machines_.swings();
}

float BoardView::belt_steps(float blend) const {
    const auto moved = static_cast<float>(belt_ticks_ - last_belt_ticks_);
    return (static_cast<float>(last_belt_ticks_ % ticks_per_step) + moved * blend) / ticks_per_step;
}

void BoardView::draw(const benday::Frame& frame, const Easel& easel) const {
    const Board& board = state_.board();
    draw_grid(easel, airport_.floor);
    draw_open_floor(easel, board.sheet(), airport_.floor);
    clutter_.draw(easel);
    belts_.draw(easel, belt_steps(frame.blend),
                state_.rush ? state_.rush->troubles().stalled(board) : TileSet{});
    machines_.draw_handlers(frame, easel);
    draw_ways(easel, state_, static_cast<float>(ticks_));
    machines_.draw(frame, easel);
    for (const Boarder& boarder : boarders_) {
        const vec2 middle{tile_under(boarder.from)};
        const float share = static_cast<float>(boarder.ticks) / boarding_ticks;
        const Canvas::Scope placed = easel.about(glm::mix(boarder.from, middle, share));
        draw_bag(easel.canvas, {.hue = boarder.hue, .number = boarder.bag}, easel.grain(),
                 tilt_of(middle - boarder.from));
    }

    // A bag that has gone wrong is not hidden in a booth.
    const auto draw_riders = [&](bool astray) {
        for (const Bag& bag :
             state_.hall() ? std::span(state_.hall()->bags()) : std::span<const Bag>{}) {
            if ((bag.ride == Ride::astray) == astray) {
                draw_rider(easel, bag, has_moved_ ? frame.blend : 1);
            }
        }
    };
    draw_riders(false);
    machines_.draw_over_bags(easel, frame.blend);
    draw_booths(frame, easel);
    draw_riders(true);
}

void BoardView::draw_rider(const Easel& easel, const Bag& bag, float blend) const {
    const vec2 point = glm::mix(bag.last_pose.position, bag.pose.position, blend);
    if (!easel.shows(point)) {
        return;
    }
    const float size = beamed_size(bag);
    float tilt = tilt_of(glm::mix(bag.last_pose.facing, bag.pose.facing, blend)) + 270 * (1 - size);
    if (bag.form == Form::round) {
        tilt = 150 * (point.x + point.y);
    } else if (state_.rush && bag.ride == Ride::snagged) {
        tilt += 28 + 5 * std::sin(static_cast<float>(ticks_) / 2);
    }
    constexpr float last_call = 0.25f;
    if (state_.rush && state_.rush->patience_of(bag) < last_call) {
        const float throb = benday::hop(static_cast<float>(ticks_ % 30) / 30);
        easel.stamp(point, {"disc", 0.9f, palette::white, 0, 0.9f + 0.2f * throb, 0.85f});
    }
    const Canvas::Scope placed = easel.about(point, 0, size);
    draw_bag(easel.canvas,
             {bag.hue, bag.form, bag.number, state_.rush && state_.rush->is_cracked(bag)},
             easel.grain(), tilt);
}

/// A flight that shares its colour with another cannot know how many bags it will get.
std::string BoardView::count_at(Tile flight) const {
    const Hue hue = state_.board().at(flight).hue;
    const int aboard = state_.hall() ? state_.hall()->aboard(flight) : 0;
    const auto has_a_say = [hue](const auto& entry) {
        return entry.second.takes(hue) ||
               (entry.second.kind == Kind::tagger &&
                (entry.second.hue == hue || entry.second.new_hue == hue));
    };
    const auto booked = std::ranges::count(state_.board().bags(), hue, &Booking::hue);
    if (booked > 0 && std::ranges::count_if(state_.board().sheet().pieces, has_a_say) == 1) {
        return fmt::format("{}/{}", aboard, booked);
    }
    return aboard > 0 ? std::to_string(aboard) : "";
}

void BoardView::draw_booths(const benday::Frame& frame, const Easel& easel) const {
    const Sheet& sheet = state_.board().sheet();
    for (const auto& [tile, piece] : sheet.pieces) {
        if (piece.is_feeder()) {
            draw_booth(easel, sheet, tile, {.words = frame.locale.text("BAGS_IN")});
        } else if (piece.is_flight()) {
            const auto pulse = booths_.find(tile);
            draw_booth(easel, sheet, tile,
                       {.words = state_.puzzle ? count_at(tile) : "",
                        .aboard = state_.hall() ? state_.hall()->aboard(tile) : 0,
                        .scale = pulse == booths_.end() ? 1 : 1 + (pulse->second.scale() - 1) / 2});
        }
    }
}

} // namespace oddjobs::bag_drop
