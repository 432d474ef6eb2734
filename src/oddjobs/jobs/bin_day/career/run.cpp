#include "oddjobs/jobs/bin_day/career/run.hpp"

#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/career/wallet.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

constexpr std::array<int, art::skin_names.size()> days_for_skins{0, 0, 0, 2, 4, 7, 11, 16};

std::string seed_of_next_day(const Run& run) {
    const bool is_storm = run.extras.story == Story::storm;
    return benday::seed_from(fmt::format("{} {} {}", run.seed, run.days_done, is_storm));
}

void keep_records(Save& save, const DayPlayed& day) {
    auto& career = save.section<Career>();
    pay_in(save, day.result.pay);
    save.last_game = {day.time, "bin-day", day.options.place, day.options.seats};
    career.is_taught = career.is_taught || !day.was_only_watched;
    career.best_pay = std::max(career.best_pay, day.result.pay);
    career.days_done += day.may_go_on && !day.result.runs_on ? 1 : 0;
    if (day.is_full_win) {
        int& best = day.options.place == "village" ? career.best_in_village : career.best_in_town;
        best = std::max(best, day.options.difficulty);
    }
}

/// The run is over if the news is anything but the time machine.
std::optional<News> move_on(Career& career, Run& run, const DayPlayed& day) {
    if (run.extras.story == Story::storm) {
        career.has_village = true;
        run.extras.story = Story::arrival;
        return std::nullopt;
    }
    if (!day.may_go_on) {
        return News::run_failed;
    }
    run.extras.story = Story::ordinary;
    ++run.days_done;
    if (run.days_done == 2 * days_in_a_place) {
        return News::run_won;
    }
    if (run.days_done != days_in_a_place || career.has_village) {
        return std::nullopt;
    }
    career.has_time_machine = career.has_time_machine || day.is_full_win;
    if (!career.has_time_machine) {
        return News::town_done;
    }
    run.extras.story = Story::storm;
    return News::time_machine;
}

} // namespace

void set_next_day(benday::Options& options, const Run& run) {
    const int day_here = run.days_done % days_in_a_place;
    options.seed = seed_of_next_day(run);
    options.attempt.reset();
    options.place = run.is_in_village() ? "village" : "town";
    options.difficulty = day_here + (run.is_in_village() ? 2 : 1);
    if (run.extras.story == Story::storm) {
        options.difficulty = benday::hardest_difficulty;
    }
    write_extras(options, run.extras);
}

std::vector<News> finish_day(Save& save, const DayPlayed& day) {
    std::vector<News> news;
    const int skins_before = skins_earned(save);
    keep_records(save, day);

    std::optional<Run>& run = save.section<Career>().run;
    if (run && seed_of_next_day(*run) == day.options.seed && day.is_of_run) {
        if (const std::optional<News> turn = move_on(save.section<Career>(), *run, day)) {
            news.push_back(*turn);
            save.section<Career>().runs += turn == News::town_done || turn == News::run_won ? 1 : 0;
            if (turn != News::time_machine) {
                run.reset();
            }
        }
    }
    if (skins_earned(save) > skins_before && !save.bought.contains({skins_rack, skins_before})) {
        news.push_back(News::new_skin);
    }
    return news;
}

int skins_earned(const Save& save) {
    return static_cast<int>(
        std::ranges::upper_bound(days_for_skins, save.section<Career>().days_done) -
        days_for_skins.begin());
}

std::optional<int> days_to_next_skin(const Save& save) {
    const int earned = skins_earned(save);
    if (earned == std::ssize(days_for_skins)) {
        return std::nullopt;
    }
    return days_for_skins.at(earned) - save.section<Career>().days_done;
}

} // namespace oddjobs::bin_day
