#pragma once

#include "oddjobs/art/figure_pose.hpp"
#include "oddjobs/jobs/bin_day/art/gear.hpp"
#include "oddjobs/jobs/bin_day/art/lorry.hpp"
#include "oddjobs/jobs/bin_day/level/gear.hpp"

namespace oddjobs::bin_day {

/// What the truck's gear is doing. By default it is all at rest.
struct GearMotion {
    /// Toward a point of the world.
    struct Reach {
        benday::vec3 target{};
        float share = 0; ///< From 0, at rest, to 1.
    };

    std::array<Reach, 2> arms;
    Reach cannon;
    float jet = 0;    ///< From 0 to 1: how far the cannon's water has flown.
    float honk = 0;   ///< From 0 to 1: how far the klaxon swells.
    float jingle = 0; ///< From 0 to 1: how high the piggy banks hop.
    float clock_turns = 0;
    float shudder = 0; ///< Of the time machine, from 0 to 1.
    int pieces_lost = 0;
};

/// Draws power-ups on the truck and the crew. It needs no game, so that menus can pose them too.
/// `style` gives every part its flash and silhouette.
class GearModels {
public:
    void add_to_truck(benday::Scene& scene, const Gear& gear, const art::LorryPose& pose,
                      const benday::Thing& style = {}, const GearMotion& motion = {}) const;

    /// The figure itself is not drawn. Helmets perch on whatever hat it has.
    void add_to_figure(benday::Scene& scene, const Gear& gear, const art::Figure& figure,
                       const art::FigurePose& pose, const benday::Thing& style = {}) const;

    /// One of the time machine's pieces, on its own.
    const benday::MeshRef& loose_piece(int index) const;

private:
    art::LorryGear lorry_ = art::make_lorry_gear();
    art::TimeMachine machine_ = art::make_time_machine();
    art::CrewGear crew_ = art::make_crew_gear();
};

} // namespace oddjobs::bin_day
