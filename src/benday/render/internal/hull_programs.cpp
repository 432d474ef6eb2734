#include "benday/render/internal/hull_programs.hpp"

namespace benday {

HullPrograms::HullPrograms(Gpu& gpu, const Scene& scene, std::vector<std::string> keywords,
                           Preparation prepare)
    : gpu_(gpu), scene_(scene), keywords_(std::move(keywords)), prepare_(std::move(prepare)) {}

Program& HullPrograms::use_for(const Thing& thing, float blended_cutoff) {
    const MaterialKey key{.deform = DeformKey::of(scene_, thing),
                          .textured = has_alpha(thing) && is_textured(thing),
                          .cut_out = has_alpha(thing)};
    if (in_use_ == nullptr || key != key_) {
        const bool is_imported = key.cut_out || thing.skin;
        ShaderVariant variant{.name = is_imported ? "model_hull" : "hull", .keywords = keywords_};
        variant.add_if(key.textured, "TEXTURED");
        variant.add_if(key.cut_out, "CUT_OUT");
        key.deform.add_to(variant);
        in_use_ = &gpu_.use(variant);
        key_ = key;
        if (prepare_) {
            prepare_(*in_use_);
        }
    }
    key.set_per_thing(gpu_, *in_use_, scene_, thing);
    if (is_blended(thing)) {
        in_use_->set("cutoff", blended_cutoff);
    }
    return *in_use_;
}

void draw_shape(Gpu& gpu, const Thing& thing) {
    if (has_alpha(thing)) {
        gpu.draw_surface(thing.mesh, thing.transform);
    } else {
        gpu.draw_hull(thing.mesh, thing.transform);
        gpu.draw_sheets(thing.mesh, thing.transform);
    }
}

} // namespace benday
