#include "oddjobs/jobs/dust_up/career/play.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/jobs/dust_up/career/career.hpp"
#include "oddjobs/jobs/dust_up/dust_up.hpp"

namespace oddjobs::dust_up {

void play_match(Book& book, const benday::Options& options, benday::Skill skill) {
    const auto keep = [&context = book.context(), skill](const Played& played) {
        const RoundPlayed round = round_played(played.game, played.people, skill);
        context.profile.save.change([round](Save& save) { finish_round(save, round); });
        context.rewards.pay_for_contest(context.jobs.tariff, round.winners, played.players);
    };
    launch_for_career(book, facts().name,
                      {.options = options, .skills = {skill}, .on_ending = keep});
}

} // namespace oddjobs::dust_up
