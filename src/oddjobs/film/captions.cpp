#include "oddjobs/film/captions.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/screens/boss.hpp"

namespace oddjobs::film {
namespace {

using benday::Align;
using benday::Canvas;
using benday::Lettering;
using benday::Rect;

std::string worded(const benday::Locale& locale, const std::string& text) {
    const std::optional<std::string> key = key_in(text);
    return key && locale.has(*key) ? locale.text(*key) : text;
}

/// `anchor` is the share of the card's size at which the origin lies.
void draw_card(Canvas& canvas, const std::string& text, const Lettering& lettering,
               const benday::Paper& paper, vec2 anchor) {
    const vec2 size = canvas.measure(text, lettering) + vec2{lettering.size, lettering.size / 2};
    const Rect card{-anchor * size, size};
    canvas.card(card, paper);
    canvas.text(text, card.centre(), Align::centre, lettering);
}

/// A band that slides in along the foot of the picture.
void draw_news(Canvas& canvas, const Rect& area, const Caption& caption, float shown) {
    const Rect band{{}, {area.size.x - 120, 78}};
    const Canvas::Scope slid =
        canvas.place({.at = area.corner + vec2{60 - (1 - shown) * area.size.x, area.size.y - 122}});
    canvas.card(band, {.border = 4, .shadow = 7});
    canvas.text(caption.text, {28, band.centre().y}, Align::left,
                {.size = 44, .room = band.size.x - 56});
    if (!caption.kicker.empty()) {
        const Canvas::Scope tilted = canvas.place({.at = {-12, 6}, .tilt = -1.5f});
        draw_card(canvas, caption.kicker, {.size = 30, .colour = palette::white},
                  {.fill = palette::red, .border = 4}, {0, 1});
    }
}

void draw_title(const benday::Frame& frame, const Caption& caption, float room) {
    constexpr float largest = 110;
    Canvas& canvas = frame.canvas;
    const float width = canvas.measure(caption.text, {.size = largest}).x;
    const float size =
        std::max(std::min(largest, largest * 0.62f * room / std::max(width, 1.0f)), 18.0f);
    if (caption.style == Caption::Style::logo) {
        const Canvas::Scope upright = canvas.place({.tilt = 4, .scale = 1.3f});
        draw_logo(frame);
    } else {
        draw_burst(canvas, caption.text, palette::yellow, size);
    }
    if (!caption.kicker.empty()) {
        const Canvas::Scope below = canvas.place({.at = {0, 1.25f * size}, .tilt = 2});
        draw_card(canvas, caption.kicker,
                  {.size = 32, .colour = palette::white, .room = room - 100},
                  {.fill = palette::red, .border = 4}, vec2{0.5f});
    }
}

/// The origin is the tip of its tail.
void draw_speech(Canvas& canvas, const Caption& caption) {
    constexpr benday::Paper bubble{.fill = palette::white, .shadow = 0, .corner = 26};
    canvas.shape({{0, 0}, {8, -46}, {44, -46}}, bubble);
    const Canvas::Scope lifted = canvas.place({.at = {0, -36}});
    draw_card(canvas, caption.text, {.size = 32, .room = 420, .lines = 4}, bubble, {0.3f, 1});
}

void draw_caption(const benday::Frame& frame, const Rect& area, const Caption& caption,
                  float shown) {
    using Style = Caption::Style;
    Canvas& canvas = frame.canvas;
    const vec2 point = area.corner + caption.at * area.size;
    const float room = area.size.x - 80;
    if (caption.style == Style::news) {
        draw_news(canvas, area, caption, shown);
    } else if (caption.style == Style::title || caption.style == Style::logo) {
        const Canvas::Scope spun =
            canvas.place({.at = point, .tilt = -4 - 200 * (1 - shown), .scale = shown});
        draw_title(frame, caption, area.size.x);
    } else if (caption.style == Style::speech) {
        const Canvas::Scope grown = canvas.place({.at = point, .scale = shown});
        draw_speech(canvas, caption);
    } else if (caption.style == Style::tag) {
        const Canvas::Scope grown =
            canvas.place({.at = area.corner + area.size - 8.0f, .tilt = 1, .scale = shown});
        draw_card(canvas, caption.text, {.size = 30, .room = room, .lines = 2},
                  {.fill = palette::white}, vec2{1});
    } else {
        const Canvas::Scope grown =
            canvas.place({.at = area.corner + vec2{6, 12}, .tilt = -1.5f, .scale = shown});
        draw_card(canvas, caption.text, {.size = 48, .room = room},
                  {.fill = palette::yellow, .border = 4}, {});
    }
}

} // namespace

std::optional<std::string> key_in(const std::string& text) {
    const bool is_key = text.size() > 2 && text.starts_with('{') && text.ends_with('}');
    return is_key ? std::optional(text.substr(1, text.size() - 2)) : std::nullopt;
}

void draw_captions(const benday::Frame& frame, const Rect& area, std::span<const Caption> captions,
                   float seconds) {
    constexpr float arriving = 0.45f;
    constexpr float leaving = 0.2f;
    for (Caption caption : captions) {
        const float shown = benday::overshoot((seconds - caption.shows.starts) / arriving) *
                            benday::ease_in_out((caption.shows.ends - seconds) / leaving);
        caption.text = worded(frame.locale, caption.text);
        caption.kicker = worded(frame.locale, caption.kicker);
        if (shown > 0.01f && (!caption.text.empty() || caption.style == Caption::Style::logo)) {
            draw_caption(frame, area, caption, shown);
        }
    }
}

} // namespace oddjobs::film
