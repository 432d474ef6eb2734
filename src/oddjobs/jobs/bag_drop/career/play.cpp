#include "oddjobs/jobs/bag_drop/career/play.hpp"

#include "benday/play/state_game.hpp"
#include "oddjobs/book/launch.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/jobs/bag_drop/bag_drop.hpp"
#include "oddjobs/jobs/bag_drop/career/career.hpp"
#include "oddjobs/jobs/bag_drop/rules/extras.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/profile/warnings.hpp"

namespace oddjobs::bag_drop {

namespace {

void keep_layout(Profile& profile, const Played& played) {
    const std::optional<int> level = level_index(played.game.options().place);
    const auto& state = benday::state_of<State>(played.game);
    if (!level || !state.puzzle->is_built() || played.players.none() || played.people.none()) {
        return;
    }
    const KeptLayout layout = layout_of(*state.puzzle);
    if (layout != profile.save->section<Career>().layouts.at(*level)) {
        profile.save.change([index = *level, layout](Save& save) {
            save.section<Career>().layouts.at(index) = layout;
        });
    }
}

/// The level may have changed since, so that the layout no longer fits.
void bring_layout(Context& context, benday::Options& options) {
    const std::optional<int> level = level_index(options.place);
    const auto& career = context.profile.save->section<Career>();
    if (!level || career.layouts.at(*level).laid.empty()) {
        return;
    }
    try {
        options = context.jobs.named(facts().name)
                      .make(with_layout(options, career.layouts.at(*level)))
                      ->options();
    } catch (const benday::Error& problem) {
        warn("the saved layout of " + options.place + " is passed over: " + problem.what());
    }
}

} // namespace

void sort_bags(Book& book, const benday::Options& options) {
    // What bots solve with nobody seated is not the player's doing.
    const auto keep = [&context = book.context()](const Played& played) {
        const benday::Result result = played.people.any() ? played.game.result() : benday::Result{};
        context.profile.save.change([level = played.game.options(), result, time = time_now()](
                                        Save& save) { finish_shift(save, level, result, time); });
        context.rewards.pay(
            played.players.any() ? result.stars * context.jobs.tariff.wage("bag_drop_star") : 0);
    };
    const auto keep_progress = [&profile = book.context().profile](const Played& played) {
        keep_layout(profile, played);
    };
    // A level that is started again has said for itself what stays on its floor.
    const auto bring = [&context = book.context(),
                        place = std::string()](benday::Options& level) mutable {
        if (level.mode == "overtime") {
            best_extra().set(level, context.profile.save->section<Career>().best_overtime);
        } else if (std::exchange(place, level.place) != level.place) {
            bring_layout(context, level);
        }
    };
    launch_for_career(book, facts().name,
                      {.options = options,
                       .on_ending = keep,
                       .on_progress = keep_progress,
                       .before_loading = bring});
}

} // namespace oddjobs::bag_drop
