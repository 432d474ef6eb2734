#include "oddjobs/career/drive.hpp"
#include "oddjobs/career/league.hpp"
#include "oddjobs/career/puzzles.hpp"
#include "oddjobs/shell/book/evening.hpp"
#include "oddjobs/shell/book/party_wording.hpp"
#include "oddjobs/shell/book/polaroid.hpp"
#include "oddjobs/shell/calendar.hpp"

namespace oddjobs {
namespace {

using bin_day::Story;

/// Bots sell too, so one sale does not show that a person knows how.
constexpr int sales_to_learn = 25;

} // namespace

void Evening::sit_for_career(const benday::Job& job, Sitting::Settings settings) {
    settings.on_deed = [this, name = job.facts().name](std::string_view deed) {
        rewards_.note(name, deed);
    };
    sit(job, std::move(settings));
}

benday::SeatSet Evening::players() const {
    return sitting_ ? sitting_->players() : benday::SeatSet{};
}

void Evening::play_day(const benday::Options& options) {
    sit_for_career(*desk_.bin_day, {.options = options,
                                    .teaches = !desk_.save->bin_day.is_taught,
                                    .on_ending = [this](const benday::Game& game) {
                                        note_ending(game, false);
                                    }});
}

void Evening::play_run() {
    const Run run = desk_.save->bin_day.run.value_or(Run{});
    const benday::Locale& locale = desk_.stage.locale();
    Sitting::Settings settings{.options = desk_.options(*desk_.bin_day),
                               .day_name = name_of_next_day(locale, run),
                               .teaches = !desk_.save->bin_day.is_taught,
                               .loads_in_white = run.extras.story == Story::arrival,
                               .on_ending = [this](const benday::Game& game) {
                                   note_ending(game, true);
                               }};
    set_next_day(settings.options, run);
    sit_for_career(*desk_.bin_day, std::move(settings));
}

void Evening::drive() {
    const auto keep = [this,
                       kept = desk_.save->sundae_drive.progress](const benday::Game& game) mutable {
        const benday::Options onward = game.next_level().value_or(game.options());
        const sundae_drive::Progress before =
            std::exchange(kept, sundae_drive::read_progress(onward));
        const int sold = std::max(kept.sold - before.sold, 0);
        const int wages = players().any() ? sold * desk_.tariff.wages.ice_cream : 0;
        drive_wages_ += wages;
        desk_.save.change([before, onward, wages, time = time_now()](Save& save) {
            keep_drive(save, before, onward, time);
            pay_in(save, wages);
        });
        rewards_.save_deeds();
    };
    const auto visit_parlour = [this] {
        wants_parlour_ = true;
    };
    sit_for_career(*desk_.sundae_drive,
                   {.options = desk_.drive_options(),
                    .day_name = desk_.stage.locale().text("SUNDAE_DRIVE"),
                    .teaches = desk_.save->sundae_drive.progress.sold < sales_to_learn,
                    .on_progress = keep,
                    .pause_choices = {{"PARLOUR_TITLE", visit_parlour}}});
}

void Evening::sort_bags(const benday::Options& options) {
    // What bots solve with nobody seated is not the player's doing.
    const auto keep = [this](const benday::Game& game) {
        const int stars = desk_.seating.people().any() ? game.result().stars : 0;
        desk_.save.change([played = game.options(), stars, time = time_now()](Save& save) {
            finish_shift(save, played, stars, time);
        });
        rewards_.pay(players().any() ? stars * desk_.tariff.wages.bag_drop_star : 0);
    };
    sit_for_career(*desk_.bag_drop, {.options = options, .on_ending = keep});
}

RoundPlayed Evening::round_played(const benday::Game& game, benday::Skill skill) const {
    return {.options = game.options(),
            .winners = game.result().winners,
            .people = desk_.seating.people(),
            .skill = skill,
            .ticks = game.tick(),
            .time = time_now()};
}

void Evening::dust_up(const benday::Options& options, benday::Skill skill) {
    const auto keep = [this, skill](const benday::Game& game) {
        const RoundPlayed round = round_played(game, skill);
        desk_.save.change([round](Save& save) { finish_round(save, round); });
        pay_for_contest(game);
    };
    sit_for_career(*desk_.dust_up, {.options = options, .skills = {skill}, .on_ending = keep});
}

void Evening::wobble(const benday::Options& options, benday::Skill skill) {
    const auto is_visit = [](const benday::Game& game) {
        return game.options().place == wobble_league::grounds_name;
    };
    // What bots find with nobody seated is not the player's doing.
    const auto keep_finds = [this, is_visit](const benday::Game& game) {
        if (!is_visit(game) || desk_.seating.people().none()) {
            return;
        }
        const wobble_league::Finds found =
            wobble_league::Membership::of(game.next_level().value_or(game.options())).found;
        if ((found & ~desk_.save->wobble_league.found).any()) {
            desk_.save.change([found](Save& save) { save.wobble_league.found |= found; });
        }
    };
    const auto keep_match = [this, skill, is_visit](const benday::Game& game) {
        if (!is_visit(game)) {
            desk_.save.change([match = round_played(game, skill), stats = game.stats()](
                                  Save& save) { finish_match(save, match, stats); });
            pay_for_contest(game);
        }
    };
    const auto bring_up_to_date =
        [this, entrants = desk_.save->wobble_league.entrants](benday::Options& next) {
            set_entrants(next, entrants);
            bring_membership(next, desk_.save->wobble_league);
        };
    sit_for_career(*desk_.wobble_league, {.options = options,
                                          .skills = {skill},
                                          .on_ending = keep_match,
                                          .on_progress = keep_finds,
                                          .progress_ticks = benday::to_ticks(0.5f),
                                          .before_loading = bring_up_to_date});
}

void Evening::note_ending(const benday::Game& game, bool is_of_run) {
    const bool was_only_watched = sitting_ && !sitting_->has_been_played();
    benday::Result result = game.result();
    if (was_only_watched && players().none() && result.pay > 0) {
        result.pay = 0;
        rewards_.announce_no_pay();
    }
    const DayPlayed day{.options = game.options(),
                        .result = result,
                        .is_full_win = game.outcome() == benday::Outcome::won,
                        .may_go_on = game.next_level().has_value(),
                        .is_of_run = is_of_run,
                        .was_only_watched = was_only_watched,
                        .time = time_now()};
    Save trial = *desk_.save;
    for (const News news : finish_day(trial, day)) {
        news_.push_back(news);
    }
    desk_.save.change([day](Save& save) { finish_day(save, day); });
    has_finished_run_day_ = is_of_run;
}

void Evening::pay_for_contest(const benday::Game& game) {
    const Wages& wages = desk_.tariff.wages;
    const int bonus = (game.result().winners & players()).any() ? wages.contest_won : 0;
    rewards_.pay(players().any() ? wages.contest_played + bonus : 0);
}

void Evening::play_party() {
    if (!desk_.party) {
        return;
    }
    const PartyNight& night = *desk_.party;
    const PartyRound& round = night.next_round();
    const auto card = [round](const benday::Locale& locale) {
        return card_for(locale, round);
    };
    const auto tally = [round](const benday::Result& result) {
        return score_round(round, result).credits;
    };
    is_partying_ = true;
    sit_for_career(desk_.job_named(round.job),
                   {.options = round.options,
                    .skills = {night.plan.skill},
                    .day_name = round_name(desk_.stage.locale(), night, night.scores.size()),
                    .round = Sitting::Round{card, tally, round.whistle_ticks},
                    .on_ending = [this](const benday::Game& game) {
                        note_party_round(game);
                    }});
}

void Evening::note_party_round(const benday::Game& game) {
    if (!desk_.party) {
        return;
    }
    PartyNight& night = *desk_.party;
    night.scores.push_back(score_round(night.next_round(), game.result()));
    const int pay =
        desk_.tariff.wages.party_point * best_among(night.scores.back().totals(), players());
    night.pay += pay;
    night.players |= players();
    desk_.save.change([night, pay, time = time_now()](Save& save) {
        pay_in(save, pay);
        keep_night(save, night);
        save.last_game = {.time = time, .job = std::string(party_name)};
        if (night.is_over()) {
            finish_night(save, night);
        }
    });
    if (night.is_over() && (night.leaders() & night.players).any()) {
        rewards_.note(party_name, "won");
    }
}

} // namespace oddjobs
