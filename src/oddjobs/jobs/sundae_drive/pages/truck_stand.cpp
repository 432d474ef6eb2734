#include "oddjobs/jobs/sundae_drive/pages/truck_stand.hpp"

#include "oddjobs/jobs/sundae_drive/art/ice_cream_truck.hpp"

#include <array>

namespace oddjobs::sundae_drive {
namespace {

using PaintedTrucks = std::array<art::IceCreamTruck, art::liveries.size()>;

} // namespace

WareStand make_truck_stand(Context& context) {
    return [&context](const benday::Frame& frame, int livery, float seconds) {
        context.studio.draw_turntable(frame, {.target = {0, 2.3f, 0}, .distance = 24, .pitch = 16},
                                      seconds);
        art::IceCreamTruck& truck = context.kept.get<PaintedTrucks>().at(livery);
        if (!truck.body) {
            truck = make_ice_cream_truck(art::liveries.at(livery));
        }
        add_ice_cream_truck(frame.scene, truck,
                            {.yaw = 42, .awning = 1, .cone_turn = 40 * seconds});
    };
}

} // namespace oddjobs::sundae_drive
