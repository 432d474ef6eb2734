#include "oddjobs/jobs/bag_drop/career/play.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/jobs/bag_drop/career/career.hpp"

namespace oddjobs::bag_drop {

void sort_bags(Book& book, const benday::Options& options) {
    // What bots solve with nobody seated is not the player's doing.
    const auto keep = [&context = book.context()](const Played& played) {
        const int stars = played.people.any() ? played.game.result().stars : 0;
        context.profile.save.change([level = played.game.options(), stars, time = time_now()](
                                        Save& save) { finish_shift(save, level, stars, time); });
        context.rewards.pay(played.players.any() ? stars * context.jobs.tariff.wage("bag_drop_star")
                                                 : 0);
    };
    launch_for_career(book, facts().name, {.options = options, .on_ending = keep});
}

} // namespace oddjobs::bag_drop
