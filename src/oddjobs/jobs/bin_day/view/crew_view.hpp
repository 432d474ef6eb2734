#pragma once

#include "benday/play/input.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/art/figure_pose.hpp"
#include "oddjobs/jobs/bin_day/view/gear_models.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {

/// Animates the crew.
class CrewView {
public:
    explicit CrewView(const World& world);

    /// Builds a figure anew where its costume has changed.
    void dress(std::span<const benday::Costume> costumes);

    void advance(const State& state);
    void react(const Event& event);

    /// People stand in a ring of their colour, which bots lack.
    void draw(Scene& scene, const Glimpse& glimpse, benday::SeatSet people) const;

    /// The way that a worker is seen to face, which lags a little behind the rules.
    float yaw(int seat) const;

private:
    struct Member {
        art::Figure figure;
        benday::Costume costume;
        MeshRef ring;
        float yaw = 0;
        float lean = 0;
        float metres_walked = 0;
        float squash = 0;
        float squash_speed = 0;
    };

    GearModels gear_;
    std::vector<Member> members_;
};

} // namespace oddjobs::bin_day
