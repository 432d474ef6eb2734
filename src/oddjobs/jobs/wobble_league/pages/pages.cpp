#include "oddjobs/jobs/wobble_league/pages/pages.hpp"

#include "oddjobs/jobs/wobble_league/rules/state.hpp"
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
            camera_on({.target = {-4.85f, 4.0f, 0}, .distance = 24, .pitch = 12}, 7.4f);
    };
}

Reel::Sign when_happened(Happening what, int least) {
    return when_counted<State>([what](const State& state) { return state.times(what); }, least);
}

LessonCourse course() {
    return {.picture_top = 190,
            .lessons = {
                {"painting", "paint_splat", when_happened(Happening::splashed, 6)},
                {"swings", "long_neck", when_happened(Happening::wound_up, 1), "aquarium", "sumo"},
                {"ducking", "tumble", when_happened(Happening::ducked, 1), "film-lot", "crown"},
                {"dashes", "bump", when_happened(Happening::knocked, 3), "tiny-town"},
                {"biting", "fish", when_happened(Happening::threw, 2), "film-lot", "soccer"},
                {"ball", "football", when_happened(Happening::ball_struck, 4), "aquarium"},
                {"soccer", "flag", when_happened(Happening::goal, 1), "tiny-town", "soccer"},
                {"sumo", "sumo_ring", when_happened(Happening::ring_out, 1), "", "sumo"},
                {"crown", "crown", when_happened(Happening::crowned, 2), "tiny-town", "crown"},
                {"hot_potato", "hot_potato", when_happened(Happening::potato_passed, 2), "",
                 "hot-potato"}}};
}

} // namespace

const JobPages& job_pages() {
    static const JobPages described{.make_page = make_wobble_page,
                                    .icon = "football",
                                    .poster_place = "aquarium",
                                    .course = course(),
                                    .make_ware_stand = make_hat_stand};
    return described;
}

} // namespace oddjobs::wobble_league
