#include "oddjobs/jobs/dust_up/pages/pages.hpp"

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {
namespace {

Reel::Sign when_happened(Happening what, int least) {
    return when_counted<State>([what](const State& state) { return state.times(what); }, least);
}

LessonCourse course() {
    return {.picture_top = 190,
            .lessons = {{"chores", "broom", when_happened(Happening::cleaned, 5)},
                        {"meters", "trophy", when_happened(Happening::broke, 8)},
                        {"floors", "lift", when_happened(Happening::rode, 1)},
                        {"boosts", "coffee", when_happened(Happening::boosted, 1)},
                        {"parcels", "whirl", when_happened(Happening::whirled, 1)},
                        {"loop", "loop", when_happened(Happening::crossed_seam, 1)}}};
}

} // namespace

const JobPages& job_pages() {
    static const JobPages described{.make_page = make_dust_up_page, .course = course()};
    return described;
}

} // namespace oddjobs::dust_up
