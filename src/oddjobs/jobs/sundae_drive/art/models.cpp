#include "oddjobs/jobs/sundae_drive/art/models.hpp"

#include "oddjobs/jobs/sundae_drive/art/ice_cream_truck.hpp"

namespace oddjobs::art {
namespace {

ModelParts ice_cream_truck_parts(Random& /*random*/) {
    const IceCreamTruck truck = make_ice_cream_truck(liveries.front());
    Scene scene;
    add_ice_cream_truck(scene, truck, {.awning = 1});
    return vehicle_parts_in(scene, truck.wheel);
}

} // namespace

std::vector<ModelEntry> sundae_drive_models() {
    return {{"ice-cream-truck", ice_cream_truck_parts, true}};
}

} // namespace oddjobs::art
