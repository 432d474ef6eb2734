#include "oddjobs/jobs/bag_drop/view/hud/tool_bar.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {

using benday::Align;
using benday::centred;
using benday::Frame;

std::vector<benday::LabelPart> caps_for(const Frame& frame, std::optional<benday::Button> button) {
    std::vector<benday::LabelPart> caps;
    for (const std::optional<benday::ButtonNames>& names : frame.people) {
        if (button && names && !names->is_mouse &&
            std::ranges::count(caps, (*names)[*button], &benday::LabelPart::key) == 0) {
            caps.push_back({.key = (*names)[*button]});
        }
    }
    return caps;
}

ToolBar::ToolBar(const State& state) : state_(state) {}

void ToolBar::advance() {
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        const Tool tool = state_.puzzle->tools().at(slot);
        slots_.at(slot).follow(tool == Tool::speed ? -state_.puzzle->transport().speed()
                                                   : static_cast<int>(tool));
    }
}

void ToolBar::draw(const Frame& frame, vec2 foot, HotSpots& hot) const {
    const vec2 corner = foot - vec2{width, slot_size.y};
    for (int slot = 0; slot < slot_count; ++slot) {
        const Rect area{corner + vec2{static_cast<float>(slot) * slot_spacing, 0}, slot_size};
        const std::string name(
            tool_names.at(static_cast<std::size_t>(state_.puzzle->tools().at(slot))));
        hot.spots.push_back({frame.canvas.pixels_of(area), {"point", name}, {name}});
        const Canvas::Scope placed = frame.canvas.place(
            {.at = area.centre(), .scale = 1 + (slots_.at(slot).scale() - 1) / 3});
        draw_slot(frame, slot);
    }
    if (state_.run() && state_.outcome == benday::Outcome::running) {
        draw_slider(frame, {corner - vec2{0, 40}, {width, 30}}, hot);
    }
}

void ToolBar::draw_slot(const Frame& frame, int slot) const {
    Canvas& canvas = frame.canvas;
    const Puzzle& puzzle = *state_.puzzle;
    const Tool tool = puzzle.tools().at(slot);
    for (int seat = static_cast<int>(state_.cursors.size()) - 1; seat >= 0; --seat) {
        const Cursor& cursor = state_.cursors[seat];
        if (cursor.zone == Cursor::Zone::bar && cursor.slot == slot && frame.people.at(seat)) {
            canvas.card(centred({2, 2}, slot_size + 16.0f),
                        {.fill = palette::seats.at(seat), .shadow = 0, .corner = 9});
        }
    }
    const Colour bright = tool == Tool::go ? palette::mint : palette::yellow;
    canvas.card(centred({}, slot_size), {.fill = slot == slot_count - 1 ? bright : palette::paper});

    const bool clears_up = tool == Tool::stop && state_.settled_failure() != nullptr;
    const std::string label = clears_up ? frame.locale.text("TOOL_RESET")
                                        : tool_text(frame.locale, tool, puzzle.transport().speed());
    const std::vector<benday::LabelPart> caps = caps_for(frame, puzzle.button_of(slot));
    canvas.text(label, {0, caps.empty() ? 0 : -14}, Align::centre,
                {.size = 23,
                 .colour = puzzle.can_use(tool) ? palette::ink : palette::smoke,
                 .room = slot_size.x - 4});
    if (!caps.empty()) {
        const float caps_width = row_width(canvas, caps);
        const Canvas::Scope fitted =
            canvas.place({.at = {0, 14}, .scale = std::min((slot_size.x - 8) / caps_width, 1.0f)});
        draw_row(canvas, caps, {-caps_width / 2, 0});
    }
}

/// The track is as long as the known answer takes, or as the run has been if that is longer.
void ToolBar::draw_slider(const Frame& frame, const Rect& area, HotSpots& hot) const {
    constexpr float words_width = 112;
    Canvas& canvas = frame.canvas;
    const Puzzle& puzzle = *state_.puzzle;
    const int furthest = puzzle.transport().furthest();
    const int length = std::max({furthest, puzzle.answer().steps * ticks_per_step, 1});
    const Rect track{area.corner + vec2{words_width, 11}, {area.size.x - words_width - 22, 8}};
    const auto width_of = [&](int clock) {
        return track.size.x * static_cast<float>(std::min(clock, furthest)) /
               static_cast<float>(length);
    };
    canvas.card(area, {.fill = palette::white, .border = 2.5f, .shadow = 0, .corner = 15});
    canvas.text(frame.locale.text("BAGS_STEP", {{"STEP", puzzle.steps()}}),
                {area.corner.x + 12, area.centre().y}, Align::left,
                {.size = 18, .room = words_width - 20});
    canvas.fill(track, palette::pavement);
    canvas.fill({track.corner, {width_of(furthest), track.size.y}}, palette::blue);
    const vec2 knob{track.corner.x + width_of(state_.hall()->clock()), track.centre().y};
    canvas.card(
        centred(knob, {18, 26}),
        {.fill = state_.failure() ? palette::red : palette::yellow, .shadow = 0, .corner = 7});
    hot.slider = canvas.pixels_of({{track.corner.x, area.corner.y}, {track.size.x, area.size.y}});
    hot.slider_ticks = length;
}

} // namespace oddjobs::bag_drop
