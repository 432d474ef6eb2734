#include "benday/render/passes/probe_pass.hpp"

#include "benday/render/passes/lighting.hpp"
#include "benday/render/passes/passes.hpp"

namespace benday {
namespace {

constexpr int face_side = 192;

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

const GpuTexture* ProbePass::capture(Gpu& gpu, const RenderFrame& frame, ScatterPass& scatter) {
    const std::optional<Probe>& probe = frame.scene->probe;
    if (!frame.look->reflection || !probe) {
        return nullptr;
    }
    GpuTexture& cube = cube_ ? *cube_ : cube_.emplace(TexelFormat::cube, ivec2{face_side});
    if (seen_ == probe) {
        return &cube;
    }
    // The water itself is printed, fogged and darkened by night.
    Look plain = *frame.look;
    plain.halftone = plain.dither = plain.haze = plain.night = false;
    RenderFrame reflected = frame;
    reflected.look = &plain;
    Target& face = keep_target(face_, gpu.device, {ivec2{face_side}});
    for (std::size_t index = 0; index < faces.size(); ++index) {
        const Camera camera{.eye = probe->at,
                            .target = probe->at + faces.at(index).forward,
                            .up = faces.at(index).up,
                            .field_of_view = 90,
                            .nearest = 0.5f};
        const RenderView view(reflected, {camera, {.size = vec2{face_side}}, reflected_layer}, 1);
        bind_view(gpu, view);
        face.bind();
        gpu.device.clear(probe->sky);
        draw_solids(gpu, view, things_in(view, Role::figure));
        draw_solids(gpu, view, things_in(view, Role::scenery));
        draw_ground(gpu, view);
        scatter.draw_cards(gpu, view);
        cube.copy_face_from_target(static_cast<int>(index));
    }
    seen_ = frame.rehearsal ? std::nullopt : probe;
    return &cube;
}

} // namespace benday
