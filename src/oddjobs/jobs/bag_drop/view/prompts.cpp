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

std::vector<LabelPart> about_gate(const Frame& frame, Kind kind, Gate gate,
                                  const benday::ButtonNames& names) {
    const benday::Locale& locale = frame.locale;
    const std::string key = kind == Kind::count_gate ? "BAGS_COUNTING" : key_of(kind) + "_NOTE";
    std::vector<LabelPart> parts{{.text = locale.text(key, {{"COUNT", gate.count}})}};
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
    if (puzzle.run() && !state.settled_failure()) {
        return {};
    }
    for (std::size_t seat = 0; seat < state.cursors.size(); ++seat) {
        const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
        if (names && puzzle.run()) {
            return {{.text = frame.locale.text("BAGS_AFTER_FAILURE")}};
        }
        if (names && !state.cursors[seat].slot) {
            const int gate = state.cursors[seat].gate;
            const Kind kind = state.board->at(state.board->gates().at(gate)).kind;
            return about_gate(frame, kind, puzzle.standing().gates.at(gate), *names);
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
    const Failure* failure = state.settled_failure();
    if (!failure || !easel.shows(failure->tile)) {
        return;
    }
    float top = static_cast<float>(failure->tile.y) - 0.55f;
    for (const Bag& bag : state.hall()->bags()) {
        if (failure->involves(bag.number)) {
            const vec2 badge = easel.place(bag.pose.position + vec2{0, 0.3f}) + vec2{0, 8};
            frame.canvas.card(benday::centred(badge, vec2{30}),
                              {.fill = palette::white, .shadow = 0, .corner = 15});
            frame.canvas.text(std::to_string(bag.number + 1), badge, benday::Align::centre);
            top = std::min(top, bag.pose.position.y - 0.35f);
        }
    }
    std::vector<Rect> taken;
    const benday::Label label{{{.icon = "bump", .text = failure_text(frame.locale, *failure)}}};
    draw_label(frame.canvas, label, easel.place({failure->tile.x, top}), taken);
}

} // namespace oddjobs::bag_drop
