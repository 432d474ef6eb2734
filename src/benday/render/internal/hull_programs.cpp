#include "benday/render/internal/hull_programs.hpp"

namespace benday {

HullPrograms::HullPrograms(Gpu& gpu, const Scene& scene, std::vector<std::string> keywords,
                           Preparation prepare)
    : gpu_(gpu), scene_(scene), keywords_(std::move(keywords)), prepare_(std::move(prepare)) {}

Program& HullPrograms::use_for(const Thing& thing, float blended_cutoff) {
    const Coating coating{.shaping = Shaping::of(scene_, thing),
                          .textured = has_alpha(thing) && is_textured(thing),
                          .cut_out = has_alpha(thing)};
    if (in_use_ == nullptr || coating != coating_) {
        const bool is_imported = coating.cut_out || thing.skin;
        ShaderVariant variant{.name = is_imported ? "model_hull" : "hull", .keywords = keywords_};
        variant.add_if(coating.textured, "TEXTURED");
        variant.add_if(coating.cut_out, "CUT_OUT");
        coating.shaping.add_keywords(variant);
        in_use_ = &gpu_.use(variant);
        coating_ = coating;
        if (prepare_) {
            prepare_(*in_use_);
        }
    }
    coating.set_own(gpu_, *in_use_, scene_, thing);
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
