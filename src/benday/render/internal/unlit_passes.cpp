// The passes that draw meshes in plain colours: the backdrop, flat insets and blob shadows.

#include "benday/geometry/mesh_builder.hpp"
#include "benday/render/internal/deform_key.hpp"
#include "benday/render/internal/passes.hpp"

namespace benday {
namespace {

MeshRef make_disc() {
    MeshBuilder builder;
    builder.patch(circle_points({}, 1, 14), 0, rgb(0xffffff));
    return builder.build();
}

} // namespace

void draw_backdrop(Gpu& gpu, const RenderView& view) {
    if (view.backdrop.empty()) {
        return;
    }
    Camera far_sighted = view.camera;
    far_sighted.nearest = 2;
    far_sighted.farthest = 20'000;
    const mat4 view_projection = far_sighted.view_projection(view.aspect);
    const Frustum frustum(view_projection);

    Program& program = gpu.use({.name = "backdrop"});
    apply({});
    for (const Thing* thing : view.backdrop) {
        if (frustum.touches(bounds_in_world(*thing))) {
            program.set("model_to_clip", view_projection * thing->transform);
            program.set("flash", thing->flash);
            gpu.draw_surface(thing->mesh, thing->transform);
        }
    }
}

void draw_flat(Gpu& gpu, const RenderView& view, Colour background) {
    const glm::vec4 clear = to_vector(background);
    glClearBufferfv(GL_COLOR, 0, &clear[0]);

    Program* in_use = nullptr;
    DeformKey deform;
    apply({.depth = Depth::ignore});
    for (const RenderView::Visible& item : view.visible) {
        const DeformKey all = DeformKey::of(*view.scene, *item.thing);
        const DeformKey posing{.influence_sets = all.influence_sets,
                               .vertex_file = all.vertex_file};
        if (in_use == nullptr || posing != deform) {
            ShaderVariant variant{.name = "flat"};
            deform = posing;
            deform.add_to(variant);
            in_use = &gpu.use(variant);
        }
        Program& program = *in_use;
        deform.set(gpu, program, *view.scene, *item.thing);
        program.set("model_to_clip", view.view_projection * item.thing->transform);
        program.set("flash", item.thing->flash);
        gpu.draw_surface(item.thing->mesh, item.thing->transform);
    }
}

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
