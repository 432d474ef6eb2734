#include "oddjobs/art/flat_accessories.hpp"

#include "oddjobs/art/accessories.hpp"

namespace oddjobs::art {

void draw_accessories(benday::Canvas& canvas, const benday::Costume& costume,
                      const FlatMarks& marks, float zoom) {
    constexpr float drawn_lens = 20;
    const auto draw = [&](std::string_view layer, vec2 at, float scale) {
        const benday::Canvas::Scope placed = canvas.place({.at = at, .scale = scale});
        canvas.drawing(
            {"accessories", layer, benday::stepped_zoom(zoom * scale), cloth_of(costume)});
    };
    draw("bow-tie", marks.collar, marks.size);
    const std::string_view face = face_of(costume);
    if (face == "specs" || face == "shades") {
        for (const FlatMarks::Eye& eye : marks.eyes) {
            draw(face, eye.at, eye.radius / drawn_lens);
        }
    } else if (face != face_names.front()) {
        draw(face, marks.nose, marks.size);
    }
    if (!marks.has_hat && hat_of(costume) != hat_names.front()) {
        draw(hat_of(costume), marks.crown, marks.size);
    }
}

} // namespace oddjobs::art
