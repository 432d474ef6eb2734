#include "oddjobs/shell/book/paper.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/shell/book/pen.hpp"

#include <cmath>

namespace oddjobs {

void draw_cover(benday::Canvas& canvas) {
    canvas.card({{32, 22}, {1216, 674}},
                {.fill = palette::red, .border = 4, .shadow = 10, .corner = 8});
}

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

void draw_desk(benday::Canvas& canvas) {
    const float spare = std::ceil((canvas.size().x - book_size.x) / 2);
    if (spare <= 0) {
        return;
    }
    const vec2 size{spare + 60, book_size.y};
    for (const float left : {-spare, book_size.x + spare - size.x}) {
        canvas.card(
            {{left, 0}, size},
            {.fill = {}, .border = 0, .shadow = 0, .dots = with_opacity(palette::ink, 0.13f)});
    }
}

void shade_page(benday::Canvas& canvas, bool is_left, float share) {
    constexpr vec2 size{590, 656};
    const benday::Canvas::Scope faded = canvas.place({.opacity = 0.45f * share});
    canvas.card({{book_size.x / 2 - (is_left ? size.x : 0), 26}, size},
                {.fill = palette::ink, .border = 0, .shadow = 0});
}

} // namespace oddjobs
