#include "oddjobs/jobs/bag_drop/career/play.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/jobs/bag_drop/career/career.hpp"
#include "oddjobs/jobs/bag_drop/rules/extras.hpp"

namespace oddjobs::bag_drop {

void sort_bags(Book& book, const benday::Options& options) {
    // What bots solve with nobody seated is not the player's doing.
    const auto keep = [&context = book.context()](const Played& played) {
        const benday::Result result = played.people.any() ? played.game.result() : benday::Result{};
        context.profile.save.change([level = played.game.options(), result, time = time_now()](
                                        Save& save) { finish_shift(save, level, result, time); });
        context.rewards.pay(
            played.players.any() ? result.stars * context.jobs.tariff.wage("bag_drop_star") : 0);
    };
    const auto bring_best = [&profile = book.context().profile](benday::Options& level) {
        if (level.mode == "overtime") {
            best_extra().set(level, profile.save->section<Career>().best_overtime);
        }
    };
    launch_for_career(book, facts().name,
                      {.options = options, .on_ending = keep, .before_loading = bring_best});
}

} // namespace oddjobs::bag_drop
