#include "oddjobs/jobs/sundae_drive/pages/pages.hpp"

#include "oddjobs/jobs/sundae_drive/pages/truck_stand.hpp"

namespace oddjobs::sundae_drive {
namespace {

Course course() {
    return {.seats = 4,
            .lessons = {{"driving", "wheel", reaches("metres", 180)},
                        {"serving", "sundae", reaches("tips", 1)},
                        {"roof", "thrown_cone", reaches("throws", 3)},
                        {"walking", "footprints", reaches("walks", 1)},
                        {"depots", "depot", reaches("restocks", 1)},
                        {"orders", "order", reaches("orders", 1)}}};
}

} // namespace

const JobPages& job_pages() {
    static const JobPages described{.make_page = make_sundae_page,
                                    .look = "dusk",
                                    .course = course(),
                                    .make_ware_stand = make_truck_stand};
    return described;
}

} // namespace oddjobs::sundae_drive
