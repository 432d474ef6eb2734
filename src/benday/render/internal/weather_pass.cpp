#include "benday/render/internal/passes.hpp"

namespace benday {
namespace {

Program& use_weather_program(Gpu& gpu, const RenderView& view, const char* name) {
    Program& program = gpu.use({.name = name});
    program.set("view_projection", view.view_projection);
    program.set("view_to_world", glm::transpose(glm::mat3{view.camera.view()}));
    program.set("field_corner", on_ground(view.camera.target) - weather_field / 2);
    program.set("field_size", weather_field);
    program.set("seconds", view.seconds);
    apply({.depth = Depth::test, .cull = Cull::none, .blend = Blend::premultiplied});
    return program;
}

void draw_flakes(Gpu& gpu, const RenderView& view, const Snow& snow) {
    Program& program = use_weather_program(gpu, view, "flake");
    program.set("velocity", snow.velocity);
    program.set("radius", snow.flake_radius);
    program.set("colour", snow.colour);
    program.set("edge", snow.edge);
    gpu.draw_quads(snow.flakes);
}

void draw_drops(Gpu& gpu, const RenderView& view, const Rain& rain) {
    Program& program = use_weather_program(gpu, view, "drop");
    program.set("velocity", rain.velocity);
    program.set("streak_metres", rain.streak_metres);
    program.set("streak_width", 2 * view.ink_pixels() / view.area.size.x);
    program.set("ring_radius", rain.ring_radius);
    program.set("ring_height", rain.ring_height);
    program.set("colour", rain.colour);
    gpu.draw_quads(rain.drops);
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
