#pragma once

#include "benday/bake/bake.hpp"
#include "benday/bake/internal/tracer.hpp"

#include <glm/vec4.hpp>

namespace benday {

/// A texel's four channels. It has none if it is buried inside a solid.
using Gathered = std::optional<glm::vec4>;

/// Finds the light at single texels.
class Gatherer {
public:
    /// The order must outlive it.
    explicit Gatherer(const BakeOrder& order);

    Gathered gather(const BakeOrder::Piece& piece, const Texel& texel) const;

private:
    vec3 bounced_off(const Tracer::Hit& hit, vec3 point) const;

    const BakeOrder& order_;
    Tracer tracer_;
    vec3 toward_sun_;
    std::vector<vec3> directions_; ///< About +z, denser by the cosine.
};

} // namespace benday
