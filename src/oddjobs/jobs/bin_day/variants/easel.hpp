#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/art/modelling.hpp"
#include "oddjobs/jobs/bin_day/rules/state.hpp"

namespace oddjobs::bin_day {

/// What a mode or a twist draws with: the state, the frame, and the moment between two ticks.
class Easel {
public:
    Easel(const State& shown, const benday::Frame& drawn);

    /// The world's clock, between ticks.
    float clock() const;

    /// The scene's clock, which runs on behind cards.
    float seconds() const;

    /// Where something with that velocity is seen, between ticks.
    vec2 between(vec2 position, vec2 velocity) const;

    /// Whether a place is near enough to the truck to be worth drawing.
    bool is_near(vec2 place) const;

    /// The point, on the road or the pavement.
    benday::vec3 standing(vec2 point) const;

    /// A model at a place on the road's level, with its front toward `forward`.
    static benday::Placement facing(vec2 position, vec2 forward);

    void put(const benday::MeshRef& mesh, const benday::mat4& transform,
             const benday::Thing& style = {}) const;

    /// A flat patch with a radius of 1 m, grown to `radius`.
    void spread(const benday::MeshRef& patch, vec2 position, float radius) const;

    const State& state;
    benday::Scene& scene;

private:
    float lag_; ///< Ticks by which the picture is behind the state.
};

} // namespace oddjobs::bin_day
