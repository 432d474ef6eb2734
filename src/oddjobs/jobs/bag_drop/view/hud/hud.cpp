#include "oddjobs/jobs/bag_drop/view/hud/hud.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/airport/concourse.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/prompts.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/queue_card.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/tray_card.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Frame;

constexpr float margin = 16;
constexpr float prompt_height = 42;

float queue_width(vec2 canvas) {
    return canvas.x - ToolBar::width - 3 * margin;
}

benday::Lettering tip_lettering(vec2 canvas) {
    return {.size = 19, .room = canvas.x - 4 * margin, .lines = 2};
}

} // namespace

Hud::Hud(const State& state, const benday::Options& options)
    : state_(state), options_(options), bar_(state) {
    if (state.rush) {
        rush_cards_.emplace(*state.rush, options);
    }
}

void Hud::advance() {
    if (rush_cards_) {
        rush_cards_->advance();
    } else {
        bar_.advance();
    }
}

Rect Hud::room(const Frame& frame) const {
    const vec2 canvas = frame.canvas.size();
    const std::optional<Rect> tip = tip_card(frame);
    const float top = tip ? tip->corner.y + tip->size.y + 6 : Concourse::height + 12;
    float below = RushCards::height + 8;
    vec2 beside{};
    if (state_.puzzle) {
        below = prompt_height +
                std::max(queue_size(state_.board().bags().size(), queue_width(canvas)).y,
                         ToolBar::slot_size.y);
        beside = state_.puzzle->is_built() ? vec2{tray_width, par_width} + 8.0f : vec2{};
    }
    return {{margin + beside.x, top},
            canvas - vec2{2 * margin + beside.x + beside.y, top + below + margin}};
}

void Hud::draw(const Frame& frame) {
    const vec2 canvas = frame.canvas.size();
    hot_spots_ = {};
    if (!frame.has_banner) {
        draw_title(frame);
    }
    if (const std::optional<Rect> tip = tip_card(frame);
        tip && state_.outcome == benday::Outcome::running) {
        frame.canvas.card(*tip, {.fill = palette::yellow, .shadow = 4});
        frame.canvas.text(tip_for(frame.locale, state_, options_), tip->centre(),
                          benday::Align::centre, tip_lettering(canvas));
    }
    if (rush_cards_) {
        rush_cards_->draw(frame, {{margin, canvas.y - margin - RushCards::height},
                                  {canvas.x - 2 * margin, RushCards::height}});
    } else {
        draw_puzzle_cards(frame);
    }
}

const HotSpots& Hud::hot_spots() const {
    return hot_spots_;
}

std::optional<Rect> Hud::tip_card(const Frame& frame) const {
    const std::string tip = tip_for(frame.locale, state_, options_);
    if (tip.empty()) {
        return std::nullopt;
    }
    const vec2 canvas = frame.canvas.size();
    const vec2 size = frame.canvas.measure(tip, tip_lettering(canvas)) + vec2{28, 10};
    return Rect{{(canvas.x - size.x) / 2, Concourse::height + 8}, size};
}

void Hud::draw_title(const Frame& frame) const {
    Canvas& canvas = frame.canvas;
    const std::string title = title_of(frame.locale, state_, options_);
    const benday::Lettering lettering{.size = 27, .room = canvas.size().x * 0.36f};
    const vec2 size{canvas.measure(title, lettering).x + 28, 44};
    const Canvas::Scope tilted = canvas.place({.at = {margin, 12}, .tilt = -1.5f});
    canvas.card({.size = size});
    canvas.text(title, size / 2.0f, benday::Align::centre, lettering);
}

/// While there is a run, its slider takes the right of the prompt's line.
void Hud::draw_puzzle_cards(const Frame& frame) {
    const vec2 canvas = frame.canvas.size();
    const Rect board = room(frame);
    draw_queue(frame, state_, {margin, canvas.y - margin}, queue_width(canvas), hot_spots_);
    bar_.draw(frame, canvas - margin, hot_spots_);
    if (state_.puzzle->is_built()) {
        draw_tray(frame, state_, {{margin, board.corner.y}, {tray_width, board.size.y}},
                  hot_spots_);
        draw_par(frame, *state_.puzzle,
                 {{canvas.x - margin - par_width, board.corner.y}, {par_width, board.size.y}});
    }
    const float width = state_.run() ? queue_width(canvas) : canvas.x - 2 * margin;
    draw_prompt(frame, state_, {{margin, board.corner.y + board.size.y + 1}, {width, 32}});
}

} // namespace oddjobs::bag_drop
