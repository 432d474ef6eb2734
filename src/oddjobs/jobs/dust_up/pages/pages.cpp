#include "oddjobs/jobs/dust_up/pages/pages.hpp"

namespace oddjobs::dust_up {
namespace {

Course course() {
    return {.picture_top = 190,
            .lessons = {{"chores", "broom", reaches("cleaned", 5)},
                        {"meters", "trophy", reaches("broken", 8)},
                        {"floors", "lift", reaches("rides", 1)},
                        {"boosts", "coffee", reaches("boosts", 1)},
                        {"parcels", "whirl", reaches("whirls", 1)},
                        {"loop", "loop", reaches("laps", 1)}}};
}

} // namespace

const JobPages& job_pages() {
    static const JobPages described{.make_page = make_dust_up_page, .course = course()};
    return described;
}

} // namespace oddjobs::dust_up
