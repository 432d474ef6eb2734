#include "oddjobs/jobs/bag_drop/view/board/bag_art.hpp"

namespace oddjobs::bag_drop {
namespace {

using benday::rgb;

constexpr std::array hue_colours{rgb(0xff5a3c), rgb(0x35c46a), rgb(0x2f9bff),
                                 rgb(0xffd23f), rgb(0xb76bff), rgb(0xff9a3c)};
constexpr std::array<std::string_view, hue_count> hue_shapes{
    "shape_circle", "shape_star", "shape_triangle", "shape_square", "shape_cross", "shape_moon"};
constexpr std::array<std::string_view, 7> cases{
    "bag", "bag_drop/duffel", "bag_drop/trolley_case", "bag_drop/trunk", "bag_drop/rucksack",
    "bag", "bag_drop/pet_box"};

} // namespace

Colour colour_of(Hue hue) {
    return hue_colours.at(static_cast<std::size_t>(hue));
}

std::string_view shape_of(Hue hue) {
    return hue_shapes.at(static_cast<std::size_t>(hue));
}

void draw_badge(Canvas& canvas, Hue hue, vec2 centre, float size) {
    canvas.icon("disc", centre, size * 1.14f);
    canvas.icon("disc", centre, size, colour_of(hue));
    canvas.icon(shape_of(hue), centre, size * 0.66f);
}

std::string_view icon_of(Form form) {
    constexpr std::array<std::string_view, 4> icons{"bag", "bag_drop/ball", "bag_drop/skis",
                                                    "bag_drop/vase_crate"};
    return icons.at(static_cast<std::size_t>(form));
}

void draw_bag(Canvas& canvas, const BagLook& look, float size, float tilt) {
    {
        const Canvas::Scope turned = canvas.place({.tilt = tilt});
        const std::string_view icon =
            look.form == Form::plain ? cases.at(look.number % cases.size()) : icon_of(look.form);
        canvas.icon(icon, {}, (look.form == Form::lengthy ? 1.12f : 0.68f) * size,
                    colour_of(look.hue));
        if (look.is_cracked) {
            canvas.icon("bag_drop/crack", {}, 0.62f * size);
        }
    }
    canvas.icon(shape_of(look.hue), {}, 0.29f * size);
}

} // namespace oddjobs::bag_drop
