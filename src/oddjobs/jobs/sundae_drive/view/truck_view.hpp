#pragma once

#include "oddjobs/jobs/sundae_drive/art/ice_cream_truck.hpp"
#include "oddjobs/jobs/sundae_drive/view/cones.hpp"

namespace oddjobs::sundae_drive {

/// The truck on its springs, with its fittings and any tower.
class TruckView {
public:
    explicit TruckView(const State& state);

    void advance(const State& state, const Step& step);
    void react(const Event& event);

    art::IceCreamTruckPose pose(const Glimpse& glimpse) const;
    void draw(Scene& scene, const Glimpse& glimpse, const Cones& cones) const;

private:
    /// It swings past its mark before it settles.
    struct Spring {
        float value = 0;
        float speed = 0;

        void pull_to(float wanted);
    };

    int livery_;
    art::IceCreamTruck model_;
    Trail trail_;
    vec2 velocity_;
    art::IceCreamTruckPose pose_;
    vec2 lifts_{}; ///< At the last two ticks.
    Spring roll_;
    Spring pitch_;
    Spring bounce_;
    Spring awning_;
};

} // namespace oddjobs::sundae_drive
