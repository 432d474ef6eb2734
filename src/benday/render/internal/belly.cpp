#include "benday/render/internal/belly.hpp"

namespace benday {

bool is_swollen(const Look& look, const Thing& thing) {
    return look.belly && thing.belly.swell != 0 && thing.belly.reach > 0;
}

void set_belly(Program& program, const Belly& belly) {
    program.set("belly_swell", belly.swell);
    program.set("belly_centre", belly.centre);
    program.set("belly_reach", belly.reach);
}

Bounds bounds_in_world(const Thing& thing) {
    Bounds bounds = thing.mesh->bounds;
    const Belly& belly = thing.belly;
    if (belly.swell > 0) {
        const vec3 swell{belly.swell, 0, belly.swell};
        bounds.low += glm::min((bounds.low - belly.centre) * swell, 0.0f);
        bounds.high += glm::max((bounds.high - belly.centre) * swell, 0.0f);
    }
    return transform_bounds(thing.transform, bounds);
}

HullPrograms::HullPrograms(Gpu& gpu, const Look& look, std::vector<std::string> keywords,
                           Preparation prepare)
    : gpu_(gpu), look_(look), keywords_(std::move(keywords)), prepare_(std::move(prepare)) {}

Program& HullPrograms::use_for(const Thing& thing) {
    const bool swells = is_swollen(look_, thing);
    if (in_use_ == nullptr || swells != swells_) {
        ShaderVariant variant{.name = "hull", .keywords = keywords_};
        variant.add_if(swells, "BELLY");
        in_use_ = &gpu_.use(variant);
        swells_ = swells;
        if (prepare_) {
            prepare_(*in_use_);
        }
    }
    if (swells) {
        set_belly(*in_use_, thing.belly);
    }
    return *in_use_;
}

} // namespace benday
