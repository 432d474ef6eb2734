#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/rules/navigation.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// What helps a driver: arrows along the route, a sign over the next pitch, and a meter that shows
/// when to pull the handbrake.
class RoadGuide {
public:
    RoadGuide();

    void draw(const benday::Frame& frame, const Glimpse& glimpse, const Route& route) const;

private:
    void add_arrows(Scene& scene, const Glimpse& glimpse, const Route& route) const;

    MeshRef arrow_;
};

} // namespace oddjobs::sundae_drive
