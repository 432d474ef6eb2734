#include "benday/render/passes/passes.hpp"

namespace benday {
namespace {

/// Flakes and drops stay brighter at night than the town does, or they would not show.
Colour by_night(const RenderView& view, Colour colour) {
    return to_colour(vec3{to_vector(colour)} * glm::mix(moonlight_of(*view.look), vec3{1}, 0.4f));
}

Program& use_weather_program(Gpu& gpu, const RenderView& view, const char* name) {
    Program& program = gpu.programs.use(
        {.name = name}, {.depth = Depth::test, .cull = Cull::none, .blend = Blend::premultiplied});
    program.set("view_to_world", glm::transpose(glm::mat3{view.camera.view()}));
    program.set("field_corner", on_ground(view.camera.target) - weather_field / 2);
    program.set("field_size", weather_field);
    return program;
}

void draw_flakes(Gpu& gpu, const RenderView& view, const Snow& snow) {
    const Program& program = use_weather_program(gpu, view, "flake");
    program.set("velocity", snow.velocity);
    program.set("radius", snow.flake_radius);
    program.set("colour", by_night(view, snow.colour));
    program.set("edge", by_night(view, snow.edge));
    gpu.device.draw_quads(snow.flakes);
}

void draw_drops(Gpu& gpu, const RenderView& view, const Rain& rain) {
    const Program& program = use_weather_program(gpu, view, "drop");
    program.set("velocity", rain.velocity);
    program.set("streak_metres", rain.streak_metres);
    program.set("streak_width", 2 * view.ink_pixels() / view.area.size.x);
    program.set("ring_radius", rain.ring_radius);
    program.set("ring_height", rain.ring_height);
    program.set("colour", by_night(view, rain.colour));
    gpu.device.draw_quads(rain.drops);
}

} // namespace

void draw_weather(Gpu& gpu, const RenderView& view) {
    const Look& look = *view.look;
    if (look.snow && look.snowfall.flakes > 0) {
        draw_flakes(gpu, view, look.snowfall);
    }
    if (look.rain && look.rainfall.drops > 0) {
        draw_drops(gpu, view, look.rainfall);
    }
}

} // namespace benday
