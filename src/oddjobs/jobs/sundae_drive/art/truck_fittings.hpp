#pragma once

#include "oddjobs/jobs/sundae_drive/art/ice_cream_truck.hpp"

namespace oddjobs::art {

/// Makes the meshes of what can be bought for the truck: the cannon, the megaphone and the rockets.
void make_truck_fittings(IceCreamTruck& truck, const Livery& livery);

/// Adds those that the pose has.
void add_truck_fittings(Scene& scene, const IceCreamTruck& truck, const IceCreamTruckPose& pose);

} // namespace oddjobs::art
