#include "oddjobs/jobs/wobble_league/career/play.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/jobs/wobble_league/career/career.hpp"
#include "oddjobs/jobs/wobble_league/wobble_league.hpp"

namespace oddjobs::wobble_league {
namespace {

bool is_visit(const benday::Game& game) {
    return game.options().place == grounds_name;
}

/// What bots find with nobody seated is not the player's doing.
void keep_finds(Context& context, const Played& played) {
    if (!is_visit(played.game) || played.people.none()) {
        return;
    }
    const Finds found =
        Membership::of(played.game.next_level().value_or(played.game.options())).found;
    if ((found & ~context.profile.save->section<Career>().found).any()) {
        context.profile.save.change([found](Save& save) { save.section<Career>().found |= found; });
    }
}

} // namespace

void keep_match(Context& context, const Played& played, benday::Skill skill) {
    if (is_visit(played.game)) {
        return;
    }
    const RoundPlayed match = round_played(played.game, played.people, skill);
    context.profile.save.change([match](Save& save) { finish_match(save, match); });
    context.rewards.pay_for_contest(context.jobs.tariff, match.winners, played.players);
}

void enter_league(Book& book, const benday::Options& options, benday::Skill skill) {
    Context& context = book.context();
    const auto bring_up_to_date =
        [&context,
         entrants = context.profile.save->section<Career>().entrants](benday::Options& next) {
            set_entrants(next, entrants);
            bring_membership(next, context.profile.save->section<Career>());
        };
    launch_for_career(
        book, facts().name,
        {.options = options,
         .skills = {skill},
         .on_ending = [&context,
                       skill](const Played& played) { keep_match(context, played, skill); },
         .on_progress = [&context](const Played& played) { keep_finds(context, played); },
         .progress_ticks = benday::to_ticks(0.5f),
         .before_loading = bring_up_to_date});
}

} // namespace oddjobs::wobble_league
