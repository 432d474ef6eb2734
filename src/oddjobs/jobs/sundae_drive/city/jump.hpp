#pragma once

#include "benday/geometry/footprint.hpp"

namespace oddjobs::sundae_drive {

/// Two ramps that face each other across a splash of water. It is taken along `ground.forward`,
/// from either end.
struct Jump {
    static constexpr benday::vec2 half_size{9, 3};

    benday::Footprint ground;

    /// Of the ramps over the ground, which is 0 beside and between them.
    float height(benday::vec2 point) const;

    bool is_wet(benday::vec2 point) const;
};

} // namespace oddjobs::sundae_drive
