#pragma once

#include "benday/paint/paintable.hpp"
#include "oddjobs/jobs/wobble_league/pitch/plan.hpp"

namespace oddjobs::wobble_league {

constexpr float paint_texels_per_metre = 5;
constexpr float turntable_height = 0.05f;

/// An arena's plan, and its surfaces that take paint.
struct Pitch {
    static constexpr bool is_constant = true;

    explicit Pitch(Arena where);

    static constexpr std::size_t floor = 0;
    static constexpr std::size_t walls = 1;       ///< With the blocks.
    static constexpr std::size_t first_mover = 2; ///< Each carriage, or the turntable.

    std::uint64_t layout_hash() const;
    int scoring_texels() const;

    Arena arena;
    Plan plan;
    std::vector<std::shared_ptr<const benday::Paintable>> surfaces;
};

} // namespace oddjobs::wobble_league
