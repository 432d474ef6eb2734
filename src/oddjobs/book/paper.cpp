#include "oddjobs/book/paper.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/screens/pen.hpp"

#include <cmath>
#include <numbers>

namespace oddjobs {
namespace {

void draw_blank_page(benday::Canvas& canvas, bool is_left) {
    constexpr int steps = 16;
    constexpr float width = 594;
    constexpr float top = 30;
    constexpr float bottom = 688;
    constexpr float bulge = 11;
    const float outward = is_left ? -1 : 1;

    // The top and bottom edges rise from the spine and sink again.
    std::vector<vec2> outline;
    for (const bool is_top : {true, false}) {
        for (int step = 0; step <= steps; ++step) {
            const float share = static_cast<float>(is_top ? step : steps - step) / steps;
            const float lift = bulge * benday::hop(std::sqrt(share) * 0.9f);
            outline.emplace_back(book_size.x / 2 + outward * width * share,
                                 (is_top ? top : bottom) - lift);
        }
    }
    canvas.shape(outline, {.fill = palette::paper, .shadow = 0});
    if (is_left) {
        canvas.card(
            {{book_size.x / 2 - 26, top + 2}, {22, bottom - top - 12}},
            {.fill = {}, .border = 0, .shadow = 0, .dots = with_opacity(palette::ink, 0.18f)});
    }
}

/// Darkens a page as it turns from the light. `share` runs from 0 to 1.
void shade_page(benday::Canvas& canvas, bool is_left, float share) {
    constexpr vec2 size{590, 656};
    const benday::Canvas::Scope faded = canvas.place({.opacity = 0.45f * share});
    canvas.card({{book_size.x / 2 - (is_left ? size.x : 0), 26}, size},
                {.fill = palette::ink, .border = 0, .shadow = 0});
}

void draw_side(benday::Canvas& canvas, const DrawSide& draw, bool is_left, float width_share = 1) {
    constexpr vec2 spine{book_size.x / 2, 0};
    const benday::Canvas::Scope about_spine = canvas.place({.at = spine, .squeeze = width_share});
    const benday::Canvas::Scope back_again = canvas.place({.at = -spine});
    draw_blank_page(canvas, is_left);
    draw(is_left);
    if (width_share < 1) {
        shade_page(canvas, is_left, 1 - width_share);
    }
}

} // namespace

void draw_cover(benday::Canvas& canvas) {
    canvas.card({{32, 22}, {1216, 674}},
                {.fill = palette::red, .border = 4, .shadow = 10, .corner = 8});
}

void draw_ways_to_pan(benday::Canvas& canvas, vec2 camera) {
    constexpr float margins = 60;
    const vec2 half = canvas.size() / 2.0f;
    for (const vec2 way : {vec2{1, 0}, vec2{0, 1}, vec2{-1, 0}, vec2{0, -1}}) {
        const vec2 beyond = (book_size / 2.0f - half) * way + (book_size / 2.0f - camera);
        if (glm::dot(beyond, way) > margins) {
            const vec2 side = benday::right_of(way) * 16.0f;
            const vec2 tip = half + way * (half - 5.0f);
            canvas.shape({tip, tip - way * 18.0f + side, tip - way * 18.0f - side},
                         {.fill = palette::yellow, .shadow = 0});
        }
    }
}

void draw_desk(benday::Canvas& canvas) {
    // It reaches under the cover, whose edge lies inside the book's room.
    constexpr float tuck = 60;
    const vec2 spare = glm::ceil((canvas.size() - book_size) / 2.0f);
    const benday::Paper dots{
        .fill = {}, .border = 0, .shadow = 0, .dots = with_opacity(palette::ink, 0.13f)};
    if (spare.x > 0) {
        const vec2 size{spare.x + tuck, book_size.y};
        canvas.card({{-spare.x, 0}, size}, dots);
        canvas.card({{book_size.x - tuck, 0}, size}, dots);
    } else if (spare.y > 0) {
        const vec2 size{book_size.x, spare.y + tuck};
        canvas.card({{0, -spare.y}, size}, dots);
        canvas.card({{0, book_size.y - tuck}, size}, dots);
    }
}

void draw_open_pages(benday::Canvas& canvas, const DrawSide& draw) {
    draw_side(canvas, draw, true);
    draw_side(canvas, draw, false);
}

/// The leaf that turns has a page of the old page on its front, and of the new on its back.
void draw_turning_pages(benday::Canvas& canvas, const DrawSide& from, const DrawSide& to,
                        float progress, bool is_forward) {
    const float width = std::cos(benday::ease_in_out(progress) * std::numbers::pi_v<float>);
    draw_side(canvas, from, is_forward);
    draw_side(canvas, to, !is_forward);
    if (width > 0) {
        draw_side(canvas, from, !is_forward, width);
    } else {
        draw_side(canvas, to, is_forward, -width);
    }
}

} // namespace oddjobs
