#include "oddjobs/jobs/bag_drop/view/airport/figure.hpp"

#include "oddjobs/art/flat_accessories.hpp"

#include <string>

namespace oddjobs::bag_drop {

void draw_figure(benday::Canvas& canvas, const Figure& figure, float zoom) {
    constexpr std::array<std::string_view, 4> faces{"calm", "glad", "aghast", "worried"};
    constexpr int heads = 8;
    constexpr int bald_head = 4;
    const auto layer = [&](std::string_view name) {
        canvas.drawing({"bag_drop/people", name, zoom, figure.clothes});
    };
    layer("body");
    if (figure.is_handler) {
        layer("vest");
    }
    for (const auto& [side, angle] :
         {std::pair(-1.0f, figure.left_arm), std::pair(1.0f, figure.right_arm)}) {
        const benday::Canvas::Scope raised =
            canvas.place({.at = {13 * side, -37}, .tilt = -side * angle});
        layer("arm");
    }
    // A helmet fits over some hair only.
    constexpr std::array under_helmets{0, 3, bald_head, 5};
    layer("head" + std::to_string(figure.is_handler
                                      ? under_helmets.at(figure.looks % under_helmets.size())
                                      : figure.looks % heads));
    layer(faces.at(static_cast<std::size_t>(figure.mood)));
    if (figure.is_handler && (!figure.costume || figure.costume->hat == 0)) {
        layer("helmet");
    }
    if (figure.costume) {
        const art::FlatMarks marks{.eyes = {{{-7, -62}, 6}, {{7, -62}, 6}},
                                   .nose = {0, -57},
                                   .collar = {0, -42},
                                   .crown = {0, -77},
                                   .size = 0.62f};
        draw_accessories(canvas, *figure.costume, marks, zoom);
    }
}

} // namespace oddjobs::bag_drop
