#include "oddjobs/jobs/sundae_drive/pages/pages.hpp"

#include "oddjobs/jobs/sundae_drive/art/ice_cream_truck.hpp"
#include "oddjobs/jobs/sundae_drive/rules/state.hpp"

#include <array>

namespace oddjobs::sundae_drive {
namespace {

Reel::Sign when_tallied(int Tally::* count, int least) {
    return when_counted<State>([count](const State& state) { return state.tally.*count; }, least);
}

Reel::Sign when_reached(int Progress::* count, int least) {
    return when_counted<State>([count](const State& state) { return state.progress.*count; },
                               least);
}

LessonCourse course() {
    return {.seats = 4,
            .lessons = {{"driving", "wheel", when_reached(&Progress::metres, 180)},
                        {"serving", "sundae", when_tallied(&Tally::tips, 7)},
                        {"pitches", "pitch", when_tallied(&Tally::stops, 1)},
                        {"roof", "thrown_cone", when_tallied(&Tally::throws, 2)},
                        {"market", "map", when_reached(&Progress::metres, 420)},
                        {"depots", "depot", when_tallied(&Tally::restocks, 1)},
                        {"orders", "order", when_reached(&Progress::orders_done, 1)}}};
}

using PaintedTrucks = std::array<art::IceCreamTruck, art::liveries.size()>;

} // namespace

const JobPages& job_pages() {
    static const JobPages described{.make_page = make_sundae_page,
                                    .icon = "sundae",
                                    .look = "dusk",
                                    .course = course(),
                                    .make_ware_stand = make_truck_stand};
    return described;
}

WareStand make_truck_stand(Context& context) {
    return [&context](const benday::Frame& frame, int livery, float seconds) {
        context.studio.draw_turntable(frame, {.target = {0, 2.3f, 0}, .distance = 24, .pitch = 16},
                                      seconds);
        art::IceCreamTruck& truck = context.kept.get<PaintedTrucks>().at(livery);
        if (!truck.body) {
            truck = make_ice_cream_truck(art::liveries.at(livery));
        }
        const Progress& progress = context.profile.save->section<Career>().progress;
        add_ice_cream_truck(frame.scene, truck,
                            {.yaw = 42,
                             .awning = 1,
                             .cone_turn = 40 * seconds,
                             .has_cannon = progress.has(Gadget::cannon),
                             .has_megaphone = progress.has(Gadget::megaphone),
                             .has_turbo = progress.has(Gadget::turbo)});
    };
}

} // namespace oddjobs::sundae_drive
