#pragma once

#include "benday/geometry/mesh_builder.hpp"
#include "benday/platform/window.hpp"
#include "benday/render/renderer.hpp"
#include "kit/pure_colours.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace benday::picture_tests {

inline MeshRef cube(Colour colour) {
    MeshBuilder builder;
    builder.box({.at = {0, -0.5f, 0}, .colour = colour});
    return builder.build();
}

inline int count(const Image& image, Colour colour) {
    return static_cast<int>(std::ranges::count(image.pixels, colour));
}

class Picture : public testing::Test {
public:
    Picture() {
        scene.size = {360, 360};
        scene.look.dither = false;
        scene.look.posterize = false;
        scene.look.ink_width = 10;
        scene.viewports = {
            {.camera = {.eye = {0, 0, 10}}, .area = scene.whole(), .background = white}};
    }

    Image draw(Quality quality = Quality::medium) const {
        Renderer renderer(quality);
        renderer.draw(scene);
        return renderer.picture();
    }

    /// The ink on one side of the middle row, and of the middle column.
    ivec2 ink_widths(const Placement& placement) {
        scene.things = {
            {.mesh = cube(red), .transform = placement.matrix(), .surface = Surface::glowing}};
        const Image image = draw();
        EXPECT_EQ(image.at(180, 180), red);
        ivec2 widths{};
        for (int step = 0; step < 180; ++step) {
            widths.x += image.at(step, 180) == scene.look.ink ? 1 : 0;
            widths.y += image.at(180, step) == scene.look.ink ? 1 : 0;
        }
        return widths;
    }

    /// A white floor seen from above and south, with a slab over it that shades all in view.
    void stand_in_shade(float east) {
        MeshBuilder floor;
        floor.patch(rectangle_points(vec2{-50}, vec2{50}), 0, white);
        const Placement slab{.at = scene.look.toward_sun * 25.0f, .scale = {18, 0.2f, 18}};
        scene.things = {{.mesh = floor.build(), .surface = Surface::ground},
                        {.mesh = cube(red), .transform = slab.matrix()}};
        scene.viewports[0].camera = {.eye = {east, 12, 12}, .target = {east, 0, 0}};
    }

    Window context{{.offscreen = true}};
    Scene scene;
};

} // namespace benday::picture_tests
