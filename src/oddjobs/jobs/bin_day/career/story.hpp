#pragma once

#include "oddjobs/jobs/bin_day/career/career.hpp"

namespace oddjobs::bin_day {

/// The moments of the story that are told as comics.
enum class StoryBeat {
    first_morning,
    rumour,
    challenge,
    machine_found,
    storm,
    back_again,
    siege,
    second_chance,

    // A run ends with one of these.
    run_failed,
    king_escaped,
    daily_won,
    home,
};

constexpr std::array<std::string_view, 12> story_beat_names{
    "first_morning", "rumour",        "challenge",  "machine_found", "storm",     "back_again",
    "siege",         "second_chance", "run_failed", "king_escaped",  "daily_won", "home"};

/// What is told on the morning of a run's next day, before the shop.
std::optional<StoryBeat> beat_before(const Career& career, const Run& run);

/// The year in which the run stands, where `this_year` is that of the town.
int year_in_story(const std::optional<Run>& run, int this_year);

} // namespace oddjobs::bin_day
