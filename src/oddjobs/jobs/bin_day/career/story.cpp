#include "oddjobs/jobs/bin_day/career/story.hpp"

namespace oddjobs::bin_day {

std::optional<StoryBeat> beat_before(const Career& career, const Run& run) {
    constexpr int days_before_rumour = 2;
    if (run.contract || run.extras.story == Story::arrival) {
        return std::nullopt;
    }
    if (run.extras.story == Story::storm) {
        return StoryBeat::machine_found;
    }
    if (run.mode() != round_mode) {
        return run.mode() == king_mode ? StoryBeat::challenge : StoryBeat::siege;
    }
    if (run.days_done == days_in_a_place) {
        return StoryBeat::back_again;
    }
    const bool seeks_machine = run.kind == RunKind::ordinary && !career.has_time_machine;
    if (run.days_done == days_before_rumour && seeks_machine) {
        return StoryBeat::rumour;
    }
    return std::nullopt;
}

int year_in_story(const std::optional<Run>& run, int this_year) {
    constexpr int year_of_village = 1325;
    return run && run->is_in_village() ? year_of_village : this_year;
}

} // namespace oddjobs::bin_day
