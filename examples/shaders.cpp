// A material, a vertex shader and a screen pass of your own, from the files in data/shaders. Space
// reads them again.

#include "benday/app/app.hpp"
#include "benday/core/error.hpp"
#include "benday/geometry/mesh_builder.hpp"

#include <cmath>

using namespace benday;

namespace {

MeshRef make_tent(Colour colour) {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{2.6f, 0}, {2.6f, 3}}, .colour = colour, .sides = 20});
    mesh.lathe({.profile = {{3.1f, 3}, {0, 7}}, .colour = colour, .sides = 20});
    return mesh.build();
}

MeshRef make_floor() {
    MeshBuilder mesh;
    mesh.patch(circle_points({}, 120, 24), 0, rgb(0x7fd1c7));
    return mesh.build();
}

/// One file serves many things, each with values of its own.
std::shared_ptr<const Shader> stripes(Colour colour, float width) {
    return std::make_shared<const Shader>(
        Shader{"material.glsl", {{"my_colour", colour}, {"my_width", width}}});
}

/// The surface, its ink and its shadow all sway. The margin keeps a leaning tip from being culled.
Thing swaying(Thing thing, float lean) {
    const float height = thing.mesh->bounds.high.y;
    thing.vertex_shader = std::make_shared<const Shader>(Shader{"sway.glsl", {{"my_lean", lean}}});
    thing.bounds_margin = lean * height * height;
    return thing;
}

void show_shaders(App& app, const Words& /*words*/) {
    std::string problem;
    const auto load = [&] {
        app.renderer().set_shader_files(read_shader_files(DATA_FOLDER "/shaders"));
    };
    load();

    const std::vector<Thing> things{
        {.mesh = make_floor(), .surface = Surface::ground},
        swaying({.mesh = make_tent(rgb(0xff5a3c)),
                 .transform = Placement{.at = {-8, 0, 0}}.matrix(),
                 .material = stripes(paper_colour, 2)},
                0.03f),
        {.mesh = make_tent(rgb(0x2f9bff)), .material = stripes(rgb(0xffd23f), 0.8f)},
        swaying(
            {.mesh = make_tent(rgb(0xb76bff)), .transform = Placement{.at = {8, 0, 0}}.matrix()},
            0.05f)};

    // After a mistake the renderer keeps the shaders that it had.
    const auto tick = [&] {
        try {
            if (app.devices().take_controls(left_keys).buttons.has(Button::use)) {
                load();
                problem.clear();
            }
        } catch (const Error& mistake) {
            problem = mistake.what();
        }
    };
    const auto draw = [&](const Frame& frame) {
        Scene& scene = frame.scene;
        scene.viewports.push_back(
            {.camera = {.eye = {6, 16, 32}, .target = {0, 2, 0}}, .area = scene.whole()});
        scene.things = things;
        scene.screen_passes.push_back(
            {"screen.glsl", {{"my_strength", 0.8f + 0.2f * std::sin(scene.seconds)}}});
        if (!problem.empty()) {
            frame.canvas.text(problem, {20, 60}, Align::left, {.room = 900, .lines = 3});
        }
    };
    app.run(tick, draw);
}

} // namespace

int main(int argc, char** argv) {
    return run_app({.title = "Shaders of your own"}, argc, argv, show_shaders);
}
