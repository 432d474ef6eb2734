#include "oddjobs/jobs/sundae_drive/view/hud/treat_drawing.hpp"

#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Canvas;

constexpr float scoop_width = 54;

} // namespace

void draw_counter_art(Canvas& canvas, std::string_view layer, vec2 at, benday::Colour colour) {
    const Canvas::Scope placed = canvas.place({.at = at});
    canvas.drawing({.file = counter_art, .layer = layer, .zoom = 0.85f, .colour = colour});
}

void draw_scoop(Canvas& canvas, const Progress& progress, int flavour, vec2 at) {
    draw_counter_art(canvas, "scoop", at, progress.flavours.at(flavour).colour);
    const Canvas::Scope enlarged = canvas.place({.at = at + vec2{0, 2}, .scale = 1.25f});
    draw_counter_art(canvas, "mark_" + std::to_string(flavour), {});
}

void draw_treat(Canvas& canvas, const Progress& progress, const Treat& treat, float lean) {
    constexpr float worried_from = 0.75f;
    constexpr float between_scoops = 31;
    draw_counter_art(canvas, "cone", {});
    vec2 at = first_scoop;
    for (int index = 0; index < std::ssize(treat.scoops); ++index) {
        const auto height = static_cast<float>(index + 1);
        const bool is_top = index + 1 == std::ssize(treat.scoops);
        at.x += lean * 6.5f * height;
        const Canvas::Scope tipped = canvas.place({.at = at, .tilt = lean * 11 * height});
        if (is_top && std::abs(lean) > worried_from) {
            draw_counter_art(canvas, "scoop", {}, progress.flavours.at(treat.scoops[index]).colour);
            draw_counter_art(canvas, "scoop_worried", {});
        } else {
            draw_scoop(canvas, progress, treat.scoops[index], {});
        }
        if (is_top && treat.topping != Topping::none) {
            draw_counter_art(canvas, topping_names.at(static_cast<std::size_t>(treat.topping)), {});
        }
        at.y -= between_scoops;
    }
}

void draw_parts(Canvas& canvas, const Progress& progress, const Treat& treat, float size) {
    const Canvas::Scope scaled = canvas.place({.scale = size / scoop_width});
    float x = -scoop_width * static_cast<float>(treat.parts() - 1) / 2;
    for (const int flavour : treat.scoops) {
        draw_scoop(canvas, progress, flavour, {x, 0});
        x += scoop_width;
    }
    if (treat.topping != Topping::none) {
        canvas.icon(topping_icon(treat.topping), {x, 0}, 48);
    }
}

std::string topping_icon(Topping topping) {
    return "topping_" + std::string(topping_names.at(static_cast<std::size_t>(topping)));
}

} // namespace oddjobs::sundae_drive
