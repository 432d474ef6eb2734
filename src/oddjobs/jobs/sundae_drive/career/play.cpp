#include "oddjobs/jobs/sundae_drive/career/play.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/sundae_drive/pages/pages.hpp"
#include "oddjobs/jobs/sundae_drive/variants/variants.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace oddjobs::sundae_drive {
namespace {

/// One outing of the truck.
struct Shift {
    explicit Shift(Progress start) : kept(std::move(start)) {}

    Progress kept;           ///< As it was last entered in the save.
    int wages = 0;           ///< Paid since the truck set out. They are told when it stops.
    bool has_closed = false; ///< The day has been played to its end.
};

void keep_shift(Context& context, Shift& shift, const Played& played) {
    const benday::Options onward = played.game.next_level().value_or(played.game.options());
    const Progress before = std::exchange(shift.kept, read_progress(onward));
    const int sold = std::max(shift.kept.sold - before.sold, 0);
    const int wages = played.players.any() ? sold * context.jobs.tariff.wage("ice_cream") : 0;
    shift.wages += wages;
    context.profile.save.change([before, onward, wages, time = time_now()](Save& save) {
        keep_drive(save, before, onward, time);
        pay_in(save, wages);
    });
    context.rewards.save_deeds();
}

} // namespace

benday::Options drive_options(const Context& context) {
    benday::Options next = context.next_options(facts());
    set_next_drive(next, context.profile.save->section<Career>());
    return next;
}

void go_driving(Book& book) {
    // By then customers ask for all that they ever will.
    constexpr int orders_to_learn = 25;
    Context& context = book.context();
    const auto shift = std::make_shared<Shift>(context.profile.save->section<Career>().progress);
    const auto visit_parlour = [&book] {
        book.turn_to(make_parlour_page);
    };
    launch_for_career(
        book, facts().name,
        {.options = drive_options(context),
         .single_level = SingleLevel{book.locale().text("SUNDAE_DRIVE")},
         .teaches = shift->kept.built < orders_to_learn,
         .on_ending =
             [&context, shift](const Played& /*played*/) {
                 shift->has_closed = true;
                 context.rewards.announce_pay(std::exchange(shift->wages, 0));
             },
         .on_progress = [&context,
                         shift](const Played& played) { keep_shift(context, *shift, played); },
         .pause_choices = {{.key = "PARLOUR_TITLE", .choose = visit_parlour, .ends_play = true}},
         .on_return =
             [&context, shift, visit_parlour] {
                 context.rewards.announce_pay(shift->wages);
                 if (shift->has_closed) {
                     visit_parlour();
                 }
             }});
}

void go_racing(Book& book) {
    Context& context = book.context();
    const auto& career = context.profile.save->section<Career>();
    const std::string day = today();
    benday::Options options = context.next_options(facts());
    options.mode = race_mode;
    options.seed = day;
    write_progress(options,
                   {.flavours = career.progress.flavours, .livery = career.progress.livery});

    const auto keep_race = [&context, day](const Played& played) {
        const int takings = played.game.result().scores.front();
        const bool is_won = played.game.outcome() == benday::Outcome::won;
        if (played.players.any() && played.game.options().seed == day) {
            context.profile.save.change([day, takings, is_won](Save& save) {
                save.section<Career>().races.enter(day, takings, is_won);
            });
        }
        context.rewards.save_deeds();
    };
    const auto add_record = [&context](benday::Notice& summary, const benday::Locale& locale) {
        const RaceRecords& races = context.profile.save->section<Career>().races;
        summary.totals.push_back(
            {"trophy", locale.text("SUNDAE_RACE_TODAY"), money_text(locale, races.best_that_day)});
    };
    launch_for_career(book, facts().name,
                      {.options = options,
                       .teaches = career.progress.built == 0,
                       .on_ending = keep_race,
                       .amend_summary = add_record});
}

} // namespace oddjobs::sundae_drive
