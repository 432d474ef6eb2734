#include "oddjobs/screens/boss.hpp"

#include "benday/geometry/mesh_builder.hpp"
#include "oddjobs/art/palette.hpp"

namespace oddjobs {

using benday::Canvas;
using benday::vec2;

void draw_boss(const benday::Frame& frame, vec2 foot, float scale, float seconds) {
    constexpr float talking_seconds = 1.6f;
    constexpr float between_blinks = 3.4f;
    Canvas& canvas = frame.canvas;
    const bool talks = frame.shake && seconds < talking_seconds;
    const float sway = frame.shake ? std::sin(seconds * (talks ? 9.0f : 1.7f)) : 0;
    const auto draw = [&](std::string_view layer) {
        canvas.drawing({"boss", layer, benday::stepped_zoom(scale)});
    };
    const Canvas::Scope placed = canvas.place({.at = foot, .scale = scale});
    draw("body");
    {
        const Canvas::Scope raised = canvas.place({.at = {58, -34}, .tilt = talks ? 9 * sway : 0});
        draw("mug");
    }
    const Canvas::Scope nodding = canvas.place({.at = {0, -74}, .tilt = 2 * sway});
    draw("head");
    draw(frame.shake && std::fmod(seconds, between_blinks) > between_blinks - 0.14f ? "blink"
                                                                                    : "eyes");
    draw(talks && sway > -0.2f ? "mouth-open" : "mouth");
}

/// The tail is drawn twice, so that no line parts it from the balloon.
void draw_balloon(Canvas& canvas, const benday::Rect& area, vec2 speaker, const std::string& words,
                  float size) {
    constexpr float root_width = 13;
    const vec2 root =
        glm::round(glm::clamp(speaker, area.corner + 22.0f, area.corner + area.size - 22.0f));
    const vec2 way = benday::direction_of(speaker - root);
    const auto draw_tail = [&](float inset, float border) {
        const vec2 aside = benday::right_of(way) * (root_width - inset);
        canvas.shape({root + aside, root - aside, speaker - way * (4 * inset)},
                     {.fill = palette::white, .border = border, .shadow = 0});
    };
    draw_tail(0, 3);
    canvas.card(area,
                {.fill = palette::white, .shadow = 0, .corner = std::min(area.size.y / 2, 26.0f)});
    draw_tail(2, 0);
    const int lines = std::max(static_cast<int>((area.size.y - 8) / (18 * 1.15f)), 1);
    benday::Lettering lettering{.size = size, .room = area.size.x - 30, .lines = lines};
    while (lettering.size > 18 && canvas.measure(words, lettering).y > area.size.y - 8) {
        --lettering.size;
    }
    canvas.text(words, area.centre(), benday::Align::centre, lettering);
}

void draw_logo(const benday::Frame& frame) {
    Canvas& canvas = frame.canvas;
    std::vector<vec2> burst = benday::star_points(14, 0.7f, 1);
    for (vec2& corner : burst) {
        corner *= vec2{262, 90};
    }
    canvas.shape(burst, {.fill = palette::red, .shadow = 0});
    const Canvas::Scope tilted = canvas.place({.tilt = -4});
    benday::Lettering lettering{.size = 84, .colour = palette::ink, .outline = 5, .room = 450};
    canvas.text(frame.locale.text("GAME_MASTHEAD"), {6, 7}, benday::Align::centre, lettering);
    lettering.colour = palette::yellow;
    canvas.text(frame.locale.text("GAME_MASTHEAD"), {}, benday::Align::centre, lettering);
}

} // namespace oddjobs
