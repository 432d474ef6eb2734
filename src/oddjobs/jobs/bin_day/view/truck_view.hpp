#pragma once

#include "oddjobs/jobs/bin_day/art/lorry.hpp"
#include "oddjobs/jobs/bin_day/view/gear_view.hpp"

namespace oddjobs::bin_day {

/// Animates the truck, and marks its way on the road ahead.
class TruckView {
public:
    TruckView();

    void advance(const World& before, const State& state);
    void react(const State& state, const Event& event);
    void draw(Scene& scene, const Glimpse& glimpse) const;

private:
    void draw_chevrons(Scene& scene, const Glimpse& glimpse) const;

    art::Lorry lorry_;
    GearView gear_;
    MeshRef chevron_;
    art::LorryPose pose_;
};

} // namespace oddjobs::bin_day
