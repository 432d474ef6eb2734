#include "oddjobs/jobs/dust_up/view/gauges.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/rules/scoring.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

namespace oddjobs::dust_up {

void draw_gauge(const Brush& brush, const Thing& thing) {
    brush.draw("bits", "gauge", colour_of(thing.owner));
    for (int point = 0; point < full_health; ++point) {
        const bool is_there = point < thing.health;
        brush.draw("bits", is_there ? "sparkle" : "crumb", is_there ? palette::white : palette::ink,
                   {.at = {28 * (point - 1), 0}, .scale = is_there ? 0.85f : 0.7f});
    }
}

void draw_worth(const Brush& brush, const State& state, const Thing& thing) {
    const int worth = worth_of(state, thing);
    if (worth == 1) {
        return;
    }
    const std::array<std::string_view, 3> icons{thing.kind == Kind::pet ? "pet" : "star_won",
                                                "heavy", "music"};
    brush.draw("bits", "gauge", colour_of(thing.owner), {.squeeze = 0.85f});
    brush.number(std::to_string(worth), {18, 1}, 36);
    const Canvas::Scope placed = brush.canvas.place({.at = {-17, 0}});
    brush.icon(icons.at(static_cast<std::size_t>(thing.facts().effort)), 34);
}

void draw_beat(const Brush& brush, const State& state, float blend) {
    const int past = ticks_past_beat(state);
    const auto beat = static_cast<float>(state.tuning.beat_ticks);
    const bool is_on_beat = std::abs(past) <= state.terms.leeway(state.tuning.beat_window_ticks);
    const float until = (past < 0 ? 0 : beat) - static_cast<float>(past) - blend;
    brush.draw("bits", "ring", palette::yellow,
               {.scale = 0.9f + 1.4f * until / beat, .opacity = 1.2f - until / beat});
    const Canvas::Scope swollen = brush.canvas.place({.scale = is_on_beat ? 1.2f : 0.9f});
    brush.draw("bits", "disc", is_on_beat ? palette::yellow : palette::road);
    brush.draw("gadgets", "note", palette::white);
}

void draw_bar(const Brush& brush, float width, float share, Colour colour) {
    constexpr float height = 16;
    const float length = width * std::abs(share);
    brush.canvas.fill(benday::centred({}, vec2{width, height} + 8.0f), palette::ink);
    brush.canvas.fill(benday::centred({}, {width, height}), palette::paper);
    brush.canvas.fill(
        {{share < 0 ? width / 2 - length : -width / 2, -height / 2}, {length, height}}, colour);
}

} // namespace oddjobs::dust_up
