#pragma once

#include "benday/scene/portal.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/art/people.hpp"
#include "oddjobs/jobs/bin_day/art/lorry.hpp"
#include "oddjobs/jobs/bin_day/view/gear_view.hpp"

namespace oddjobs::bin_day {

/// The film in which a portal throws the truck out into the village.
class Arrival {
public:
    explicit Arrival(const State& state);

    bool is_playing() const;
    void skip();
    void advance();

    /// `resting` is the game's own camera, where the rail ends.
    benday::Camera camera(const benday::Camera& resting, float blend) const;

    /// Draws the portal, the truck and the captions. The scenery is there already.
    void draw(const benday::Frame& frame, const Glimpse& glimpse);

private:
    /// Made for the first frame of the film, so that other days do without it.
    struct Cast {
        benday::Portal portal{benday::Portal::Settings{}};
        art::Lorry lorry = art::make_lorry();
        GearView gear;
        std::vector<art::Figure> crew;
        MeshRef dust;
    };

    static Cast make_cast(const benday::Frame& frame, int seats);

    float seconds(float blend) const;
    vec3 mouth() const;
    void draw_lorry(Scene& scene, const Cast& cast, const Glimpse& glimpse) const;
    void draw_worker(Scene& scene, const Cast& cast, const Glimpse& glimpse, int seat) const;

    benday::Pose rest_; ///< Where the truck starts its day.
    int ticks_;
    std::optional<Cast> cast_;
};

} // namespace oddjobs::bin_day
