#pragma once

#include "oddjobs/jobs/sundae_drive/art/rival_van.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

#include <map>

namespace oddjobs::sundae_drive {

/// The cars that drive about, and the rival's van.
class TrafficView {
public:
    void advance(const State& state, const Step& step);
    void draw(Scene& scene, const Glimpse& glimpse);

private:
    struct Seen {
        Trail trail;
        float roll = 0;
        int ticks = 0;
        MeshRef mesh; ///< Made when it is first drawn.
    };

    void follow_rival(const State& state, const Step& step);
    void draw_rival(Scene& scene, const Glimpse& glimpse);

    std::map<int, Seen> cars_; ///< By id.
    std::optional<Trail> rival_;
    art::RivalVanPose rival_pose_;
    std::optional<art::RivalVan> van_; ///< Made when it is first drawn.
};

} // namespace oddjobs::sundae_drive
