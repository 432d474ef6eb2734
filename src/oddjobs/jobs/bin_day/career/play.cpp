#include "oddjobs/jobs/bin_day/career/play.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/bin_day/career/announcements.hpp"
#include "oddjobs/jobs/bin_day/career/contracts.hpp"
#include "oddjobs/jobs/bin_day/career/day_keeper.hpp"
#include "oddjobs/jobs/bin_day/career/run.hpp"
#include "oddjobs/jobs/bin_day/pages/comic/comic_page.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"

#include <memory>

namespace oddjobs::bin_day {
namespace {

/// The most of a day that a kill can take back.
constexpr int ticks_between_snapshots = benday::to_ticks(3);

/// A level that has ended, and what it has brought about.
struct EndedDay {
    DayPlayed played;
    DayReport report;
};

using LastDay = std::shared_ptr<std::optional<EndedDay>>;

const Career& career_in(const Book& book) {
    return book.context().profile.save->section<Career>();
}

const RunTuning& run_tuning_in(const Book& book) {
    return book.context().jobs.tuning<RunTuning>();
}

DayPlayed day_played(const Played& played) {
    const benday::Game& game = played.game;
    return {.options = game.options(),
            .result = game.result(),
            .is_full_win = game.outcome() == benday::Outcome::won,
            .may_go_on = game.next_level().has_value(),
            .was_left_to_bots = !played.has_worked && played.players.none(),
            .has_taught = played.has_learnt,
            .time = time_now()};
}

EndedDay enter_day(Book& book, const DayPlayed& day) {
    Context& context = book.context();
    const DayReport report = context.profile.save.change(
        [tuning = run_tuning_in(book), day](Save& save) { return finish_day(tuning, save, day); });
    announce_day(context, day, report);
    return {day, report};
}

void launch_day(Book& book, PlaySettings settings, const LastDay& last) {
    settings.teaches = !career_in(book).is_taught;
    settings.teaching_deed = "emptied";
    settings.amend_summary = [last](benday::Notice& summary, const benday::Locale& locale) {
        if (const std::optional<EndedDay>& day = *last) {
            amend_summary(summary, locale, day->played, day->report);
        }
    };
    launch_for_career(book, facts().name, std::move(settings));
}

void obey_accidents_switch(const Book& book, benday::Options& options) {
    Extras extras = read_extras(options);
    extras.has_accidents = book.context().profile.preferences->accidents;
    write_extras(options, extras);
}

void play_plain_day(Book& book, RunKind kind) {
    if (const std::optional<Run>& run = career_in(book).run_of(kind)) {
        play_run(book, kind, plain_contract(run_tuning_in(book), career_in(book), *run));
    }
}

MakePage comic_before_play(StoryBeat beat, const Run& run) {
    return comic_page(beat, run, [kind = run.kind](Book& book) { play_plain_day(book, kind); });
}

MakePage page_after_shop(const Run& run) {
    return run.extras.story == Story::storm ? comic_before_play(StoryBeat::storm, run)
                                            : contracts_page(run.kind);
}

MakePage first_page_of_morning(const Run& run) {
    return run.shop == ShopDoor::shut ? page_after_shop(run) : shop_page(run.kind);
}

/// `run` is the run as it was before the day.
void come_back(Book& book, const Run& run, const EndedDay& day) {
    const std::optional<StoryBeat> beat = day.report.beat;
    const bool was_storm = run.extras.story == Story::storm;
    if (beat == StoryBeat::second_chance) {
        book.turn_to(comic_before_play(*beat, run));
    } else if (beat) {
        book.turn_to(comic_page(*beat, run, [](Book& open) { open.turn_back(); }));
    } else if (was_storm || !day.played.was_left_to_bots) {
        continue_run(book, run.kind);
    }
}

PlaySettings settings_for(Book& book, const Run& run, DayKeeper& keeper) {
    benday::Options options = book.context().next_options(facts());
    set_next_day(options, run);
    obey_accidents_switch(book, options);
    const bool is_resumed = keeper.find(options);
    if (is_resumed) {
        announce_resuming(book.context());
    }
    return {.options = options,
            .single_level = SingleLevel{name_of_next_day(book.locale(), run)},
            .loads_in_white = run.extras.story == Story::arrival && !is_resumed,
            .progress_ticks = ticks_between_snapshots};
}

void launch_day_of_run(Book& book, const Run& run) {
    const auto keeper =
        std::make_shared<DayKeeper>(day_file_of(book.context().profile.folders, run.kind));
    const auto last = std::make_shared<std::optional<EndedDay>>();
    PlaySettings settings = settings_for(book, run, *keeper);
    settings.make_game = [keeper](const benday::Job& job, const benday::Options& options) {
        return keeper->make_game(job, options);
    };
    settings.on_progress = [keeper](const Played& played) {
        keeper->keep(played.game, played.has_worked);
    };
    settings.on_ending = [&book, keeper, last, kind = run.kind](const Played& played) {
        DayPlayed day = day_played(played);
        day.run = kind;
        day.was_left_to_bots = day.was_left_to_bots && !keeper->had_worked();
        *last = enter_day(book, day);
    };
    settings.on_return = [&book, keeper, last, run] {
        keeper->flush();
        if (const std::optional<EndedDay>& day = *last) {
            keeper->forget();
            come_back(book, run, *day);
        }
    };
    launch_day(book, std::move(settings), last);
}

} // namespace

void play_day(Book& book, benday::Options options) {
    obey_accidents_switch(book, options);
    const auto last = std::make_shared<std::optional<EndedDay>>();
    const auto on_ending = [&book, last](const Played& played) {
        *last = enter_day(book, day_played(played));
    };
    const auto forget_last = [last](benday::Options& /*next*/) {
        *last = std::nullopt;
    };
    launch_day(book, {.options = options, .on_ending = on_ending, .before_loading = forget_last},
               last);
}

void play_endless(Book& book) {
    benday::Options options = book.context().next_options(facts());
    options.seed = book.context().profile.new_seed();
    options.difficulty = 1;
    options.mode = endless_mode;
    play_day(book, options);
}

void start_run(Book& book, const Run& run) {
    Profile& profile = book.context().profile;
    DayKeeper(day_file_of(profile.folders, run.kind)).forget();
    profile.save.change([run](Save& save) { save.section<Career>().run_of(run.kind) = run; });
    play_plain_day(book, run.kind);
}

void continue_run(Book& book, RunKind kind) {
    const std::optional<Run> run = career_in(book).run_of(kind);
    if (!run) {
        return;
    }
    const bool has_morning = has_choice_of_contract(*run) || run->extras.story == Story::storm;
    if (run->contract || !has_morning) {
        play_plain_day(book, kind);
        return;
    }
    const MakePage morning = first_page_of_morning(*run);
    const std::optional<StoryBeat> beat = beat_before(career_in(book), *run);
    book.turn_to(
        beat ? comic_page(*beat, *run, [morning](Book& open) { open.replace_with(morning); })
             : morning);
}

void leave_shop(Book& book, RunKind kind) {
    if (const std::optional<Run>& run = career_in(book).run_of(kind)) {
        book.turn_to(page_after_shop(*run));
    }
}

void play_run(Book& book, RunKind kind, const Contract& contract) {
    book.context().profile.save.change([tuning = run_tuning_in(book), kind, contract](Save& save) {
        sign_contract(tuning, save.section<Career>(), kind, contract);
    });
    if (const std::optional<Run> run = career_in(book).run_of(kind)) {
        launch_day_of_run(book, *run);
    }
}

std::string name_of_next_day(const benday::Locale& locale, const Run& run) {
    if (run.extras.story == Story::storm) {
        return locale.text("RUN_STORM_DAY");
    }
    const char* const in_town = run.kind == RunKind::daily ? "RUN_DAILY_DAY" : "RUN_TOWN_DAY";
    return locale.text(run.is_in_village() ? "RUN_VILLAGE_DAY" : in_town,
                       {{"DAY", run.days_done % days_in_a_place + 1}, {"DAYS", days_in_a_place}});
}

} // namespace oddjobs::bin_day
