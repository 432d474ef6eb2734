#pragma once

#include "oddjobs/jobs/bin_day/art/lorry.hpp"
#include "oddjobs/jobs/bin_day/art/lorry_fittings.hpp"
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
    void draw_fittings(Scene& scene, const Glimpse& glimpse, const art::LorryPose& pose) const;
    void draw_chevrons(Scene& scene, const Glimpse& glimpse) const;

    art::Lorry lorry_;
    art::LorryFittings fittings_ = art::make_lorry_fittings();
    float fill_ = 0; ///< How full the hopper looks, from 0 to 1.
    GearView gear_;
    MeshRef chevron_;
    art::LorryPose pose_;
};

} // namespace oddjobs::bin_day
