// The passes that work on a viewport's finished pixels.

#include "benday/render/passes/passes.hpp"
#include "benday/render/passes/scene_copy.hpp"

#include <cmath>
#include <numbers>

namespace benday {
namespace {

/// The normals of one wave, a crest inside a trough, that lies near the picture's rim.
ImageRef make_normal_map() {
    constexpr int side = 96;
    constexpr float calm_within = 0.68f;
    Image map{.size = ivec2{side}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const vec2 outward = (vec2{x, y} + 0.5f) / (side / 2.0f) - 1.0f;
            const float across = (glm::length(outward) - calm_within) / (1 - calm_within);
            const float phase = std::numbers::pi_v<float> * glm::clamp(across, 0.0f, 1.0f);
            const vec2 lean = direction_of(outward) * std::sin(2 * phase) * std::sin(phase) * 1.3f;
            map.pixels.push_back(to_colour({lean * (127.0f / 255) + 128.0f / 255, 1}));
        }
    }
    return std::make_shared<const Image>(std::move(map));
}

} // namespace

void draw_room(Gpu& gpu, const RenderView& view) {
    const Room& room = view.scene->room;
    if (!view.look->indoor_mask || !room.mask) {
        return;
    }
    gpu.programs.use({.name = "mask"}, {.depth = Depth::ignore,
                                        .blend = Blend::no_colour,
                                        .stencil = Stencil::mark,
                                        .tag = StencilTag::room});
    gpu.meshes.instanced(room.mask).draw(MeshPart::hull, false, false, {0});

    DrawState outside = overlaying;
    outside.stencil = Stencil::avoid;
    outside.tag = StencilTag::room;
    gpu.programs.use({.name = "blackout"}, outside).set("colour", room.outside);
    gpu.device.draw_quads(1);
}

void draw_screen_passes(Gpu& gpu, const RenderView& view, Target& target) {
    for (const Shader& pass : view.scene->screen_passes) {
        const SceneCopy scene_copy(view, target);
        const Program& program =
            gpu.programs.use({.name = "screen", .fragment_hook = pass.file}, replacing);
        scene_copy.bind(gpu.device);
        program.set("eye", view.camera.eye);
        program.set("seconds", view.scene->seconds);
        program.set("picture_size", view.area.size);
        program.set(pass);
        gpu.device.draw_quads(1);
    }
}

void draw_stretched(Gpu& gpu, const Target& picture, std::optional<Colour> ink, Target& target) {
    ShaderVariant variant{.name = "stretch"};
    if (ink) {
        variant.keywords.emplace_back("MARKED_INK");
        variant.specialise("ink", vec3{to_vector(*ink)});
    }
    target.bind_colour();
    gpu.programs.use(variant, replacing).set("picture_size", vec2{picture.format().size});
    gpu.device.bind("picture", picture.colour(), smooth_sampling);
    gpu.device.draw_quads(1);
}

void draw_ripples(Gpu& gpu, const Scene& scene, const Viewport& viewport, Target& target) {
    if (!scene.look.hit_ripple || scene.ripples.empty()) {
        return;
    }
    static const ImageRef normal_map = make_normal_map();
    const Camera& camera = viewport.camera;
    const vec3 forward = camera.target - camera.eye;
    const vec3 right = glm::normalize(glm::cross(forward, camera.up));
    for (const Ripple& ripple : scene.ripples) {
        const vec2 centre = camera.project(ripple.centre, viewport.area);
        const vec2 rim = camera.project(ripple.centre + right * ripple.radius, viewport.area);
        const float radius = glm::distance(centre, rim);
        const vec2 low = glm::max(centre - radius, viewport.area.corner);
        const vec2 high = glm::min(centre + radius, viewport.area.corner + viewport.area.size);
        if (high.x - low.x < 1 || high.y - low.y < 1 ||
            glm::dot(ripple.centre - camera.eye, forward) <= 0) {
            continue;
        }
        const Rect area{low, high - low};
        const Target& behind = target.copy_out(area, Planes::colour);
        target.bind_colour(area);

        const Program& program = gpu.programs.use({.name = "ripple"}, replacing);
        const PixelRect pixels = target.pixels_of(area);
        gpu.device.bind("behind", behind.colour());
        gpu.textures.bind("normal_map", normal_map);
        program.set("copied", glm::vec4{pixels.corner, pixels.corner + pixels.size - 1});
        program.set("centre", vec2{target.pixels_of({.corner = centre}).corner});
        program.set("radius", radius);
        program.set("strength", ripple.strength);
        gpu.device.draw_quads(1);
    }
}

void draw_tape(Gpu& gpu, const Look& look, Target& target, const Rect& area) {
    const Tape& tape = look.tape;
    if (!look.rewind || tape.strength <= 0) {
        return;
    }
    const Target& clean = target.copy_out(area, Planes::colour);
    target.bind_colour(area);

    const Program& program = gpu.programs.use({.name = "tape"}, replacing);
    const PixelRect pixels = target.pixels_of(area);
    gpu.device.bind("picture", clean.colour());
    program.set("corner", vec2{pixels.corner});
    program.set("size", vec2{pixels.size});
    program.set("strength", tape.strength);
    program.set("wildness", tape.wildness);
    program.set("wobble", tape.wobble);
    program.set("seconds", tape.seconds);
    program.set("ink", look.ink);
    gpu.device.draw_quads(1);
}

} // namespace benday
