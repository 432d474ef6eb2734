#pragma once

#include "oddjobs/jobs/bin_day/view/gear_models.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Animates the truck's gear, the piggy banks' coins, and the pieces that blow off the time
/// machine.
class GearView {
public:
    void advance(const State& state);
    void react(const State& state, const Event& event);
    void draw(Scene& scene, const Glimpse& glimpse, const art::LorryPose& truck) const;

private:
    struct Debris {
        int piece = 0;
        vec3 from{};
        int age = 0;
    };

    void draw_debris(Scene& scene, const Debris& debris, float blend) const;
    void draw_coin(Scene& scene, const Glimpse& glimpse, const Coin& coin) const;

    GearModels models_;
    MeshRef coin_ = art::make_coin();
    GearMotion motion_;
    std::vector<Debris> debris_;
};

} // namespace oddjobs::bin_day
