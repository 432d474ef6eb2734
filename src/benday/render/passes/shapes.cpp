#include "benday/render/passes/shapes.hpp"

namespace benday {

ShapeKey ShapeKey::of(const Drawable& item) {
    const MaterialKey& whole = item.material;
    const bool has_inputs =
        whole.cut_out || whole.deform.influence_sets > 0 || !whole.deform.vertex_file.empty();
    return {.material = {.deform = whole.deform,
                         .textured = whole.cut_out && whole.textured,
                         .cut_out = whole.cut_out},
            .inputs = has_inputs ? item.inputs : 0};
}

ShaderVariant ShapeKey::variant(std::vector<std::string> keywords) const {
    ShaderVariant made{.name = "shape", .keywords = std::move(keywords)};
    material.add_to(made, {});
    return made;
}

void ShapeKey::bind(Gpu& gpu, const RenderView& view, const Thing& first,
                    float blended_cutoff) const {
    material.bind(gpu, *view.scene, first);
    gpu.device.program().set("world_to_clip", view.view_projection);
    if (is_blended(first)) {
        gpu.device.program().set("cutoff", blended_cutoff);
    }
}

void ShapeKey::draw(Gpu& gpu, DrawableSpan packet, Selection selection) const {
    if (material.cut_out) {
        selection.part = MeshPart::surface;
        selection.least_area = 0;
        gpu.batcher.draw(packet, selection);
        return;
    }
    for (const MeshPart part : {MeshPart::hull, MeshPart::sheets}) {
        selection.part = part;
        gpu.batcher.draw(packet, selection);
    }
}

} // namespace benday
