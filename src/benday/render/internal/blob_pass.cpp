#include "benday/geometry/mesh_builder.hpp"
#include "benday/render/internal/passes.hpp"

namespace benday {
namespace {

MeshRef make_disc() {
    MeshBuilder builder;
    builder.patch(circle_points({}, 1, 14), 0, rgb(0xffffff));
    return builder.build();
}

} // namespace

void draw_blobs(Gpu& gpu, const RenderView& view, std::span<const Blob> blobs) {
    static const MeshRef disc = make_disc();
    const glm::ivec3 shade = view.look->shade * 255.0f;
    Program& program = gpu.use({.name = "flat"});
    program.set("flash", rgb(shade.r << 16 | shade.g << 8 | shade.b));
    apply({.depth = Depth::test, .blend = Blend::multiply});
    for (const Blob& blob : blobs) {
        const mat4 transform = Placement{.at = blob.centre, .scale = vec3{blob.radius}}.matrix();
        program.set("model_to_clip", view.view_projection * transform);
        gpu.draw_surface(disc, transform);
    }
}

} // namespace benday
