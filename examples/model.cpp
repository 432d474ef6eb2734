// A model in the comic look, turning, and playing its first animation if it has one.
// Usage: example-model [MODEL [LOOK.toml]]

#include "benday/assets/model.hpp"

#include "benday/app/app.hpp"
#include "benday/geometry/mesh_builder.hpp"
#include "benday/scene/look_file.hpp"

using namespace benday;

namespace {

/// The look suits things of some metres, seen from some tens of metres.
mat4 stand_at_origin(const Bounds& bounds) {
    constexpr float diagonal_metres = 16;
    const float scale = diagonal_metres / glm::length(bounds.size());
    const vec3 foot = raised(on_ground(bounds.centre()), bounds.low.y);
    return Placement{.at = -foot * scale, .scale = vec3{scale}}.matrix();
}

MeshRef make_lawn() {
    MeshBuilder mesh;
    mesh.patch(circle_points({}, 11, 48), 0, rgb(0x8fd05a));
    return mesh.build();
}

void show_model(App& app, const Words& words) {
    const Model model(words.empty() ? DATA_FOLDER "/hut.obj" : words[0]);
    const Look look = words.size() > 1 ? load_look(words[1]) : built_in_look("comic");
    const mat4 standing = stand_at_origin(bounds_of(model.parts()));
    const MeshRef lawn = make_lawn();
    const Orbit orbit{.target = {0, 3.5f, 0}, .distance = 38, .pitch = 24};

    const auto draw = [&](const Frame& frame) {
        Scene& scene = frame.scene;
        scene.look = look;
        scene.viewports.push_back({.camera = {.eye = orbit.eye(), .target = orbit.target},
                                   .area = scene.whole(),
                                   .background = rgb(0x8fdcf0)});
        scene.things.push_back({.mesh = lawn, .surface = Surface::ground});

        const mat4 turning = Placement{.yaw = -8 * scene.seconds}.matrix();
        const bool is_animated = !model.clips().empty();
        scene.add(is_animated ? model.parts(0, scene.seconds) : model.parts(),
                  {.transform = turning * standing});
    };
    app.run([] {}, draw);
}

} // namespace

int main(int argc, char** argv) {
    return run_app({.title = "A model"}, argc, argv, show_model);
}
