#include "oddjobs/jobs/bin_day/career/play.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/bin_day/career/run.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"

#include <memory>

namespace oddjobs::bin_day {
namespace {

constexpr std::array<std::string_view, 5> news_keys{
    "NEWS_NEW_SKIN", "NEWS_TIME_MACHINE", "NEWS_RUN_FAILED", "NEWS_TOWN_DONE", "NEWS_RUN_WON"};

enum class Occasion { single_day, day_of_run };

/// What the days that were played leave for the book to show.
struct Aftermath {
    std::vector<News> news;
    bool has_run_moved_on = false;
};

std::vector<News> keep_day(Context& context, const Played& played, Occasion occasion) {
    const benday::Game& game = played.game;
    benday::Result result = game.result();
    if (!played.has_worked && played.players.none() && result.pay > 0) {
        result.pay = 0;
        context.rewards.announce_no_pay();
    }
    const DayPlayed day{.options = game.options(),
                        .result = result,
                        .is_full_win = game.outcome() == benday::Outcome::won,
                        .may_go_on = game.next_level().has_value(),
                        .is_of_run = occasion == Occasion::day_of_run,
                        .was_only_watched = !played.has_worked,
                        .time = time_now()};
    return context.profile.save.change([day](Save& save) { return finish_day(save, day); });
}

void tell_news(Book& book, const std::vector<News>& all) {
    for (const News news : all) {
        const std::string key(news_keys.at(static_cast<std::size_t>(news)));
        book.tell({book.locale().text(key), book.locale().text(key + "_NOTE")});
        if (news != News::run_failed) {
            book.context().sounds.cues.push_back({"unlock"});
        }
    }
}

/// The storm leads straight to the village, and its news waits in the book.
void come_back(Book& book, const Aftermath& aftermath) {
    const std::optional<Run>& run = book.context().profile.save->section<Career>().run;
    if (aftermath.has_run_moved_on && run && run->extras.story == Story::arrival) {
        play_run(book);
    } else if (aftermath.has_run_moved_on && run) {
        book.turn_to(make_shop_page);
    }
    tell_news(book, aftermath.news);
}

void launch_day(Book& book, PlaySettings settings, Occasion occasion) {
    Context& context = book.context();
    const auto aftermath = std::make_shared<Aftermath>();
    settings.teaches = !context.profile.save->section<Career>().is_taught;
    settings.on_ending = [&context, aftermath, occasion](const Played& played) {
        for (const News news : keep_day(context, played, occasion)) {
            aftermath->news.push_back(news);
        }
        aftermath->has_run_moved_on = occasion == Occasion::day_of_run;
    };
    settings.on_return = [&book, aftermath] {
        come_back(book, *aftermath);
    };
    launch_for_career(book, facts().name, std::move(settings));
}

} // namespace

void play_day(Book& book, const benday::Options& options) {
    launch_day(book, {.options = options}, Occasion::single_day);
}

void play_run(Book& book) {
    Context& context = book.context();
    const Run run = context.profile.save->section<Career>().run.value_or(Run{});
    PlaySettings settings{.options = context.next_options(facts()),
                          .single_level = SingleLevel{name_of_next_day(book.locale(), run)},
                          .loads_in_white = run.extras.story == Story::arrival};
    set_next_day(settings.options, run);
    launch_day(book, std::move(settings), Occasion::day_of_run);
}

std::string name_of_next_day(const benday::Locale& locale, const Run& run) {
    if (run.extras.story == Story::storm) {
        return locale.text("RUN_STORM_DAY");
    }
    return locale.text(run.is_in_village() ? "RUN_VILLAGE_DAY" : "RUN_TOWN_DAY",
                       {{"DAY", run.days_done % days_in_a_place + 1}, {"DAYS", days_in_a_place}});
}

} // namespace oddjobs::bin_day
