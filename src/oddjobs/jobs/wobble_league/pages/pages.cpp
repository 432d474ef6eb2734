#include "oddjobs/jobs/wobble_league/pages/pages.hpp"

#include "oddjobs/jobs/wobble_league/view/podium.hpp"
#include "oddjobs/jobs/wobble_league/view/troupe.hpp"

#include <map>

namespace oddjobs::wobble_league {
namespace {

/// The first seat's animal wears each hat.
WareStand make_hat_stand(Context& context) {
    return [&context, wearers = std::map<int, art::animals::Model>()](
               const benday::Frame& frame, int hat, float seconds) mutable {
        art::animals::Model& wearer = wearers[hat];
        if (!wearer.body) {
            wearer =
                model_of({context.profile.save->section<Career>().entrants.front().animal, hat}, 0);
        }
        draw_line_up(frame, {&wearer, 1}, benday::only_seat(0), {}, seconds);
        frame.scene.viewports.back().camera =
            camera_on({.target = {-4.1f, 3.0f, 0}, .distance = 24, .pitch = 12}, 7.4f);
    };
}

Course course() {
    return {.picture_top = 190,
            .lessons = {{"painting", "paint_splat", reaches("splashes", 6)},
                        {"swings", "long_neck", reaches("swings", 12), "aquarium"},
                        {"dashes", "bump", reaches("knocks", 3), "tiny-town"},
                        {"ball", "football", reaches("strikes", 4), "aquarium"},
                        {"soccer", "flag", reaches("goals", 1), "tiny-town", "soccer"},
                        {"sumo", "sumo_ring", reaches("ring_outs", 2), "", "sumo"}}};
}

} // namespace

const JobPages& job_pages() {
    static const JobPages described{.make_page = make_wobble_page,
                                    .poster_place = "aquarium",
                                    .course = course(),
                                    .make_ware_stand = make_hat_stand};
    return described;
}

} // namespace oddjobs::wobble_league
