#include "oddjobs/jobs/dust_up/pages/pages.hpp"

#include "oddjobs/jobs/dust_up/rules/state.hpp"

namespace oddjobs::dust_up {
namespace {

Reel::Sign when_happened(Happening what, int least) {
    return when_counted<State>([what](const State& state) { return state.times(what); }, least);
}

/// The panel follows the aliens, so the pet shows only when one of them is at it.
Reel::Sign when_pet_is_won() {
    const auto count = [](const State& state) {
        return std::ranges::count_if(state.events, [&](const Event& event) {
            return event.thing == state.pet.thing && event.seat != nothing &&
                   (event.what == Happening::broke || event.what == Happening::cleaned);
        });
    };
    return when_counted<State>(count, 1);
}

LessonCourse course() {
    return {.picture_top = 190,
            .lessons = {{"chores", "broom", when_happened(Happening::cleaned, 3)},
                        {"meters", "trophy", when_happened(Happening::stretch_began, 1)},
                        {"brawls", "mallet", when_happened(Happening::bonked, 1)},
                        {"dodging", "dodge", when_happened(Happening::dodged, 1)},
                        {"gnome", "gnome", when_happened(Happening::prize_won, 1)},
                        {"chains", "topple", when_happened(Happening::toppled, 1), "bunkhouse"},
                        {"debris", "vacuum", when_happened(Happening::emptied, 1), "bunkhouse"},
                        {"heavy", "heavy", when_happened(Happening::bolted, 1), "penthouse"},
                        {"tricks", "duck", when_happened(Happening::pelted, 1), "penthouse"},
                        {"floors", "loop", when_happened(Happening::rode, 1)},
                        {"boosts", "coffee", when_happened(Happening::boosted, 1)},
                        {"pet", "pet", when_pet_is_won()}}};
}

} // namespace

const JobPages& job_pages() {
    static const JobPages described{
        .make_page = make_dust_up_page, .icon = "broom", .course = course()};
    return described;
}

} // namespace oddjobs::dust_up
