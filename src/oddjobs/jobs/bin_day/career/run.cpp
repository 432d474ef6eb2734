#include "oddjobs/jobs/bin_day/career/run.hpp"

#include "oddjobs/career/wallet.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"
#include "oddjobs/jobs/bin_day/career/contracts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

std::string seed_of_next_day(const Run& run) {
    const bool is_storm = run.extras.story == Story::storm;
    return benday::seed_from(
        fmt::format("{} {} {}{}", run.seed, run.days_done, is_storm,
                    run.tries > 0 ? fmt::format(" {}", run.tries) : std::string()));
}

/// An edited save may name twists that the day cannot have.
std::vector<std::string> twists_of_next_day(const Run& run) {
    std::vector<std::string> twists;
    if (!run.contract || run.mode() != round_mode || run.extras.story == Story::storm) {
        return twists;
    }
    for (const std::string& twist : run.contract->twists) {
        if (is_at_home_in(twist, run.place()) && std::ssize(twists) < facts().most_twists) {
            twists.push_back(twist);
        }
    }
    return twists;
}

Extras extras_of_next_day(const Run& run) {
    Extras extras = run.extras;
    const Catch snag = run.contract.value_or(Contract{}).snag;
    extras.stars_to_pass = snag == Catch::two_stars ? 2 : 1;
    if (snag == Catch::bare_lorry) {
        extras.truck = {};
    }
    if (snag == Catch::bare_crew) {
        extras.crew = {};
    }
    return extras;
}

bool is_passed(const DayPlayed& day) {
    return day.may_go_on || day.is_full_win;
}

/// Returns whether the shift has emptied more bins than any before.
bool keep_endless_records(EndlessRecords& records, const DayPlayed& day) {
    const int bins = day.result.scores.front();
    const int shifts = read_extras(day.options).overtime.shifts + (day.may_go_on ? 1 : 0);
    const bool is_record = bins > records.bins;
    records = {.bins = std::max(records.bins, bins), .shifts = std::max(records.shifts, shifts)};
    return is_record;
}

void keep_day_records(Career& career, const DayPlayed& day) {
    career.best_pay = std::max(career.best_pay, day.result.pay);
    const bool is_storm = read_extras(day.options).story == Story::storm;
    career.days_done += is_passed(day) && !is_storm ? 1 : 0;
    if (day.is_full_win) {
        int& best = day.options.place == "village" ? career.best_in_village : career.best_in_town;
        best = std::max(best, day.options.difficulty);
    }
    for (const std::string_view twist : twists_of(day.options)) {
        if (std::ranges::find(career.twists_played, twist) == career.twists_played.end()) {
            career.twists_played.emplace_back(twist);
        }
    }
}

/// Returns whether the run has earned more than any daily run before.
bool keep_daily_records(DailyRecords& records, const Run& run) {
    const bool is_record = run.earned > records.best;
    records = {.date = run.seed,
               .score = std::max(run.earned, records.date == run.seed ? records.score : 0),
               .best = std::max(run.earned, records.best)};
    return is_record;
}

void pay_run(const RunTuning& tuning, Run& run, const DayPlayed& day, DayReport& report) {
    const Contract contract = run.contract.value_or(Contract{});
    report.by_contract =
        (contract.snag == Catch::half_pay ? -day.result.pay / 2 : 0) +
        (contract.reward == Reward::bonus && is_passed(day) ? bonus_for(tuning, run) : 0);
    const int pay = day.result.pay + report.by_contract;
    report.to_wallet = static_cast<int>(std::int64_t{pay} * tuning.wallet_percent / 100);
    run.cash = std::min(run.cash + pay - report.to_wallet, most_money);
    run.seats = day.options.seats;
    run.earned = std::min(run.earned + pay, most_money);
}

void start_next_morning(const RunTuning& tuning, Run& run) {
    const Contract done = std::exchange(run.contract, {}).value_or(Contract{});
    run.shop = done.reward == Reward::sale ? ShopDoor::sale : ShopDoor::open;
    run.shop = done.snag == Catch::no_shop ? ShopDoor::shut : run.shop;
    run.free_rerolls += done.reward == Reward::rerolls ? tuning.free_rerolls : 0;
    run.rerolls = 0;
    run.tries = 0;
    run.extras.story = Story::ordinary;
    ++run.days_done;
}

StoryBeat fail_day(Run& run) {
    if (run.second_chances == 0) {
        return StoryBeat::run_failed;
    }
    --run.second_chances;
    ++run.tries;
    return StoryBeat::second_chance;
}

/// After the King's day. Returns the ending, unless the run goes on.
std::optional<StoryBeat> leave_town(Career& career, Run& run, bool is_king_beaten) {
    if (run.kind == RunKind::daily) {
        return is_king_beaten ? StoryBeat::daily_won : StoryBeat::king_escaped;
    }
    if (career.has_village) {
        return std::nullopt;
    }
    career.has_time_machine = career.has_time_machine || is_king_beaten;
    if (!career.has_time_machine) {
        return StoryBeat::king_escaped;
    }
    run.extras.story = Story::storm;
    return std::nullopt;
}

std::optional<StoryBeat> move_on(const RunTuning& tuning, Career& career, Run& run,
                                 const DayPlayed& day) {
    if (run.extras.story == Story::storm) {
        career.has_village = true;
        run.extras.story = Story::arrival;
        run.contract.reset();
        return std::nullopt;
    }
    if (!is_passed(day)) {
        return fail_day(run);
    }
    if (day.was_left_to_bots) {
        ++run.tries;
        return std::nullopt;
    }
    const std::string_view mode_done = run.mode();
    start_next_morning(tuning, run);
    career.has_met_king = career.has_met_king || run.mode() == king_mode;
    career.has_met_siege = career.has_met_siege || run.mode() == siege_mode;
    if (mode_done == king_mode) {
        return leave_town(career, run, day.is_full_win);
    }
    return mode_done == siege_mode ? std::optional(StoryBeat::home) : std::nullopt;
}

/// Another copy of the game may have finished the day already, and then it only pays the wallet.
void finish_day_of_run(const RunTuning& tuning, Career& career, RunKind kind, const DayPlayed& day,
                       DayReport& report) {
    std::optional<Run>& run = career.run_of(kind);
    if (!run || seed_of_next_day(*run) != day.options.seed) {
        return;
    }
    if (!day.was_left_to_bots) {
        pay_run(tuning, *run, day, report);
    }
    report.beat = move_on(tuning, career, *run, day);
    if (!report.beat || report.beat == StoryBeat::second_chance) {
        return;
    }
    career.runs += report.beat == StoryBeat::run_failed ? 0 : 1;
    report.is_record = kind == RunKind::daily && keep_daily_records(career.daily, *run);
    run.reset();
}

} // namespace

void set_next_day(benday::Options& options, const Run& run) {
    const int day_here = run.days_done % days_in_a_place;
    options.seed = seed_of_next_day(run);
    options.attempt.reset();
    options.place = run.place();
    options.mode = run.mode();
    options.twist.clear();
    if (const std::vector<std::string> twists = twists_of_next_day(run); !twists.empty()) {
        set_option(options, facts(), "twist", fmt::format("{}", fmt::join(twists, "+")));
    }
    options.difficulty = day_here + (run.is_in_village() ? 2 : 1);
    if (run.extras.story == Story::storm) {
        options.difficulty = benday::hardest_difficulty;
    }
    write_extras(options, extras_of_next_day(run));
}

DayReport finish_day(const RunTuning& tuning, Save& save, const DayPlayed& day) {
    const Save before = save;
    auto& career = save.section<Career>();
    save.last_game = {day.time, "bin-day", day.options.place, day.options.seats};
    career.is_taught = career.is_taught || day.has_taught;

    DayReport report;
    if (!day.was_left_to_bots) {
        report.to_wallet = day.result.pay;
        if (day.options.mode == endless_mode) {
            report.is_record = keep_endless_records(career.endless, day);
        } else {
            keep_day_records(career, day);
        }
    }
    if (day.run) {
        finish_day_of_run(tuning, career, *day.run, day, report);
    }
    pay_in(save, report.to_wallet);
    report.unlocks = unlocks_between(tuning, before, save);
    return report;
}

} // namespace oddjobs::bin_day
