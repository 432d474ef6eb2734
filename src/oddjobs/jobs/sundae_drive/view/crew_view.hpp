#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/art/figure_pose.hpp"
#include "oddjobs/jobs/sundae_drive/art/ice_cream_truck.hpp"
#include "oddjobs/jobs/sundae_drive/view/cones.hpp"

namespace oddjobs::sundae_drive {

/// The driver in the cab or on foot, a mate at the hatch, and throwers on the roof.
class CrewView {
public:
    explicit CrewView(const State& state);

    void advance(const State& state, const Step& step);
    void react(const State& state, const Event& event);

    void dress(std::span<const benday::Costume> costumes);
    void draw(Scene& scene, const Glimpse& glimpse, const art::IceCreamTruckPose& truck,
              const Cones& cones) const;

    /// The middle of the truck, or of the driver on foot.
    vec3 place_of(int seat, const Glimpse& glimpse, const art::IceCreamTruckPose& truck) const;
    /// Over each person who is on the roof or at the hatch.
    void draw_pins(const benday::Frame& frame, const Glimpse& glimpse,
                   const art::IceCreamTruckPose& truck) const;

private:
    struct Member {
        benday::Costume costume;
        art::Figure figure;
        vec2 facing{1, 0};
        art::Gesture gesture = art::Gesture::none;
        int ticks_since = 0; ///< It began.
    };

    void draw_member(Scene& scene, const Glimpse& glimpse, int seat, const art::FigurePose& pose,
                     const Cones& cones) const;

    /// In the truck's body, for one who is on board.
    art::FigurePose pose_of_seat(int seat, const Glimpse& glimpse,
                                 const art::IceCreamTruckPose& truck) const;

    std::vector<Member> members_;
    Trail walker_;
    float metres_walked_ = 0;
};

} // namespace oddjobs::sundae_drive
