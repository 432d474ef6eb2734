#include "oddjobs/jobs/bag_drop/view/prompts.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Button;
using benday::Frame;
using benday::LabelPart;

constexpr std::array<std::string_view, 4> advice_keys{"", "BAGS_HINT_SHOWN", "BAGS_HINT_GO",
                                                      "BAGS_HINT_NONE"};

std::vector<LabelPart> about_gate(const Frame& frame, Kind kind, const benday::ButtonNames& names) {
    const benday::Locale& locale = frame.locale;
    std::vector<LabelPart> parts{
        {.icon = std::string(icon_of(kind)), .text = locale.text(key_of(kind) + "_NOTE")}};
    if (names.is_mouse) {
        parts.push_back(
            {.text = locale.text(kind == Kind::count_gate ? "BAGS_CLICK_COUNT" : "BAGS_CLICK")});
        return parts;
    }
    parts.push_back({.key = names[Button::use], .text = locale.text("BAGS_TURN")});
    if (kind == Kind::count_gate) {
        parts.push_back({.key = names[Button::attack], .text = locale.text("BAGS_RAISE")});
    }
    return parts;
}

std::vector<LabelPart> prompt_for(const Frame& frame, const State& state) {
    const Puzzle& puzzle = *state.puzzle;
    if (puzzle.advice() != Puzzle::Advice::none) {
        const std::string_view key = advice_keys.at(static_cast<std::size_t>(puzzle.advice()));
        return {{.icon = "bulb", .text = frame.locale.text(key)}};
    }
    if (puzzle.is_running()) {
        return {};
    }
    for (std::size_t seat = 0; seat < state.cursors.size(); ++seat) {
        const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
        if (names && puzzle.run()) {
            return {{.text = frame.locale.text("BAGS_AFTER_FAILURE")}};
        }
        if (names && !state.cursors[seat].slot) {
            const Tile gate = state.board->gates().at(state.cursors[seat].gate);
            return about_gate(frame, state.board->at(gate).kind, *names);
        }
    }
    return {};
}

} // namespace

void draw_prompt(const Frame& frame, const State& state, vec2 centre) {
    const std::vector<LabelPart> parts = prompt_for(frame, state);
    if (parts.empty()) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const float width = row_width(canvas, parts);
    const float fit = std::min((canvas.size().x - 60) / width, 1.0f);
    const Canvas::Scope placed = canvas.place({.at = centre, .scale = fit});
    canvas.card(benday::centred({}, {width + 24, 32}),
                {.fill = palette::white, .border = 2.5f, .shadow = 0, .corner = 16});
    draw_row(canvas, parts, {-width / 2, 0});
}

void draw_failure(const Frame& frame, const State& state, const Easel& easel) {
    const Run* run = state.puzzle->run();
    const Failure* failure = state.failure();
    if (!failure || !run->has_come_to_rest()) {
        return;
    }
    const std::vector<Bag>& bags = run->hall().bags();
    const auto bag = std::ranges::find(bags, failure->bag, &Bag::number);
    const bool is_bump = failure->mishap == Mishap::bumped;
    const vec2 place = is_bump || bag == bags.end() ? vec2{failure->tile} : bag->pose.position;
    easel.stamp(place, {"ring", is_bump ? 1.9f : 1.2f, palette::white});

    std::vector<Rect> taken;
    const benday::Label label{{{.icon = "bump", .text = failure_text(frame.locale, *failure)}}};
    draw_label(frame.canvas, label, easel.place(place - vec2{0, is_bump ? 0.95f : 0.6f}), taken);
}

} // namespace oddjobs::bag_drop
