#include "oddjobs/jobs/wobble_league/career/play.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/jobs/wobble_league/career/career.hpp"
#include "oddjobs/jobs/wobble_league/wobble_league.hpp"

namespace oddjobs::wobble_league {
namespace {

bool is_visit(const benday::Game& game) {
    return game.options().place == grounds_name;
}

/// Saves what has been earned, and who is wearing it. What bots earn with nobody seated is not the
/// player's doing.
void keep_finds(Context& context, const Played& played) {
    if (!is_visit(played.game) || played.people.none()) {
        return;
    }
    const benday::Options now = played.game.next_level().value_or(played.game.options());
    const Finds found = Membership::of(now).found;
    const Entrants entrants = Fixture::of(now).entrants;
    const auto& kept = context.profile.save->section<Career>();
    if ((found & ~kept.found).any() || entrants != kept.entrants) {
        context.profile.save.change([found, entrants](Save& save) {
            save.section<Career>().found |= found;
            save.section<Career>().entrants = entrants;
        });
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
    const auto bring_up_to_date = [&context](benday::Options& next) {
        const auto& career = context.profile.save->section<Career>();
        set_entrants(next, career.entrants);
        bring_membership(next, career);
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
