#include "oddjobs/jobs/sundae_drive/career/play.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/sundae_drive/pages/pages.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace oddjobs::sundae_drive {
namespace {

/// One outing of the truck.
struct Shift {
    explicit Shift(Progress start) : kept(std::move(start)) {}

    Progress kept; ///< As it was last entered in the save.
    int wages = 0; ///< Paid since the truck set out. They are told when it stops.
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
    // Bots sell too, so one sale does not show that a person knows how.
    constexpr int sales_to_learn = 25;
    Context& context = book.context();
    const auto shift = std::make_shared<Shift>(context.profile.save->section<Career>().progress);
    const auto visit_parlour = [&book] {
        book.turn_to(make_parlour_page);
    };
    launch_for_career(
        book, facts().name,
        {.options = drive_options(context),
         .single_level = SingleLevel{book.locale().text("SUNDAE_DRIVE")},
         .teaches = shift->kept.sold < sales_to_learn,
         .on_progress = [&context,
                         shift](const Played& played) { keep_shift(context, *shift, played); },
         .pause_choices = {{.key = "PARLOUR_TITLE", .choose = visit_parlour, .ends_play = true}},
         .on_return =
             [&context, shift] {
                 context.rewards.announce_pay(shift->wages);
             }});
}

} // namespace oddjobs::sundae_drive
