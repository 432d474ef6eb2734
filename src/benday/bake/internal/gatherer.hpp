#pragma once

#include "benday/bake/bake.hpp"
#include "benday/bake/internal/tracer.hpp"

#include <glm/vec4.hpp>

namespace benday {

/// What one texel gets.
struct Gathered {
    std::optional<glm::vec4> light; ///< Its four channels. It has none if it is buried in a solid.
    std::optional<float> buried_openness; ///< What a buried texel of an occlusion map sees.

    float openness() const {
        return light ? light->x : buried_openness.value_or(0);
    }
};

/// Finds the light at single texels.
class Gatherer {
public:
    /// Both must outlive it. Surfaces, if there are any, are those of the order's only mesh.
    Gatherer(const BakeOrder& order, const PartSurfaces* surfaces);

    Gathered gather(const BakeOrder::Piece& piece, const Texel& texel) const;

private:
    /// One of a texel's rays.
    struct Ray {
        vec3 direction{};
        float alpha_threshold = 0;
    };

    Ray ray_from(const Texel& texel, const glm::mat3& axes, std::size_t number) const;
    Gathered gather_light(const BakeOrder::Piece& piece, const Texel& texel) const;
    vec3 lamplight_on(const Texel& texel) const;
    Gathered gather_occlusion(const Texel& texel) const;
    bool is_sealed_in(const Texel& texel) const;
    vec3 bounced_off(const Tracer::Hit& hit, vec3 point) const;

    const BakeOrder& order_;
    Tracer tracer_;
    vec3 toward_sun_;
    std::vector<vec3> directions_; ///< About +z, denser by the cosine.
};

} // namespace benday
