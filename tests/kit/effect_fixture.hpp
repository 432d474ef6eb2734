#pragma once

#include "benday/geometry/mesh_builder.hpp"
#include "benday/platform/window.hpp"
#include "benday/render/renderer.hpp"
#include "kit/pure_colours.hpp"
#include "support/support.hpp"

#include <functional>
#include <numeric>

namespace benday::effect_tests {

constexpr Colour grey = rgb(0x808080);

inline MeshRef sheet(float half_side, float height, Colour colour) {
    MeshBuilder mesh;
    mesh.patch(rectangle_points(vec2{-half_side}, vec2{half_side}), height, colour);
    return mesh.build();
}

inline MeshRef block(vec3 at, vec3 size, Colour colour) {
    MeshBuilder mesh;
    mesh.box({.at = at, .size = size, .colour = colour});
    return mesh.build();
}

inline ImageRef one_texel(Colour colour) {
    return std::make_shared<const Image>(Image{{1, 1}, {colour}});
}

inline int pixels_changed(const Image& one, const Image& other) {
    return std::transform_reduce(one.pixels.begin(), one.pixels.end(), other.pixels.begin(), 0,
                                 std::plus<>(), std::not_equal_to<>());
}

struct Showing {
    std::string name;
    Quality quality = Quality::medium;
    bool in_inset = false;

    friend std::ostream& operator<<(std::ostream& out, const Showing& showing) {
        return out << showing.name;
    }
};

/// A grey floor, in a part of the picture that does not start at its corner.
class Effect : public testing::TestWithParam<Showing> {
public:
    Effect() {
        scene.size = {300, 240};
        scene.look.dither = false;
        scene.look.halftone = false;
        scene.look.posterize = false;
        scene.things = {{.mesh = sheet(60, 0, grey), .surface = Surface::ground}};
        if (GetParam().in_inset) {
            scene.insets = {{.viewport = viewport, .is_lit = true}};
        } else {
            scene.viewports = {viewport};
        }
    }

    Image draw() {
        renderer.draw(scene);
        return renderer.picture();
    }

    Colour seen_at(vec3 point) {
        const ivec2 pixel = viewport.camera.project(point, viewport.area);
        return draw().at(pixel.x, pixel.y);
    }

    /// Checks that `ask` changes the picture, and that the switch puts it back.
    void expect_switched_by(bool Look::* is_on, const std::function<void()>& ask) {
        const Image plain = draw();
        ask();
        EXPECT_GT(pixels_changed(plain, draw()), 100);
        scene.look.*is_on = false;
        EXPECT_EQ(pixels_changed(plain, draw()), 0);
    }

    const Viewport viewport{.camera = {.eye = {0, 24, 24}}, .area = {{60, 30}, {210, 180}}};
    Window context{{.offscreen = true}};
    Renderer renderer{GetParam().quality};
    Scene scene;
};

} // namespace benday::effect_tests
