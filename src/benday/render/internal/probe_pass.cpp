#include "benday/render/internal/probe_pass.hpp"

#include "benday/render/internal/passes.hpp"

namespace benday {
namespace {

constexpr int side = 192;

struct Face {
    vec3 forward{};
    vec3 up{};
};

/// In OpenGL's order, and its way up.
constexpr std::array<Face, 6> faces{{{{1, 0, 0}, {0, -1, 0}},
                                     {{-1, 0, 0}, {0, -1, 0}},
                                     {{0, 1, 0}, {0, 0, 1}},
                                     {{0, -1, 0}, {0, 0, -1}},
                                     {{0, 0, 1}, {0, -1, 0}},
                                     {{0, 0, -1}, {0, -1, 0}}}};

} // namespace

std::optional<GLuint> ProbePass::capture(Gpu& gpu, const Scene& scene) {
    if (!scene.look.reflection || !scene.probe) {
        return std::nullopt;
    }
    if (seen_ == scene.probe) {
        return cube_.name();
    }
    seen_ = scene.probe;
    const Probe& probe = *scene.probe;
    Scene plain = scene;
    plain.look.halftone = false;
    plain.look.dither = false;
    face_.resize(ivec2{side}, 0);
    RenderView view;
    for (std::size_t index = 0; index < faces.size(); ++index) {
        const Camera camera{.eye = probe.at,
                            .target = probe.at + faces.at(index).forward,
                            .up = faces.at(index).up,
                            .field_of_view = 90,
                            .nearest = 0.5f};
        view.set_up(plain, {camera, {.size = vec2{side}}, reflected_layer}, 1);
        face_.bind();
        clear_area(probe.sky);
        draw_solids(gpu, view, std::nullopt);
        draw_ground(gpu, view, std::nullopt);
        draw_cards(gpu, view);
        glBindTexture(GL_TEXTURE_CUBE_MAP, cube_.name());
        glCopyTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + index, 0, GL_RGBA8, 0, 0, side, side, 0);
    }
    set_sampling(GL_LINEAR, GL_TEXTURE_CUBE_MAP);
    return cube_.name();
}

} // namespace benday
