#include "oddjobs/art/round_clock.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"

namespace oddjobs {

benday::Rect draw_round_clock(const benday::Frame& frame, int ticks_left, benday::vec2 centre) {
    constexpr int hurry_seconds = 15;
    constexpr benday::vec2 size{138, 56};
    benday::Canvas& canvas = frame.canvas;
    const int seconds = (ticks_left + benday::ticks_per_second - 1) / benday::ticks_per_second;
    const bool hurries = seconds <= hurry_seconds;
    const float beat =
        static_cast<float>(ticks_left % benday::ticks_per_second) / benday::ticks_per_second;
    const benday::Canvas::Scope placed =
        canvas.place({.at = centre, .tilt = 1.5f, .scale = hurries ? 1 + 0.12f * beat * beat : 1});
    canvas.card(benday::centred({}, size),
                {.fill = hurries ? palette::seats[0] : palette::yellow, .see_through = true});
    canvas.text(benday::minutes_and_seconds(seconds), {}, benday::Align::centre, {.size = 40});
    return benday::centred(centre, size + 10.0f);
}

} // namespace oddjobs
