#include "oddjobs/jobs/dust_up/career/play.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/jobs/dust_up/career/career.hpp"
#include "oddjobs/jobs/dust_up/dust_up.hpp"
#include "oddjobs/jobs/dust_up/house/ladder.hpp"
#include "oddjobs/jobs/dust_up/house/sides.hpp"
#include "oddjobs/jobs/dust_up/variants/variants.hpp"
#include "oddjobs/jobs/dust_up/view/wording.hpp"

namespace oddjobs::dust_up {
namespace {

PlaySettings settings_for(Context& context, benday::Options options, benday::Skill skill) {
    const auto keep = [&context, skill](const Played& played) {
        const RoundPlayed round = round_played(played.game, played.people, skill);
        context.profile.save.change([round](Save& save) { finish_round(save, round); });
        context.rewards.pay_for_contest(context.jobs.tariff, round.winners, played.players);
    };
    set_cast(options, context.profile.save->section<Career>().cast);
    return {.options = std::move(options), .skills = {skill}, .on_ending = keep};
}

} // namespace

void play_match(Book& book, const benday::Options& options, benday::Skill skill) {
    launch_for_career(book, facts().name, settings_for(book.context(), options, skill));
}

void climb_ladder(Book& book, int rung, const MakePage& back_to) {
    Context& context = book.context();
    const int climbers =
        std::clamp(static_cast<int>(context.seating.people().count()), 1, most_climbers);
    // This moves them to the first seats.
    context.seating.resize(climbers);

    benday::Options options = default_options(facts());
    options.seed = context.profile.new_seed();
    options.seats = climbers + 1;
    options.mode = "partners";
    PlaySettings settings = settings_for(
        context, at_rung(options, rung, twist_for_seed(options.seed)), benday::Skill::fair);
    // A win that did not count, as with a friend in the rival's seat, opens no rung.
    settings.before_loading = [&context](benday::Options& next) {
        const int beaten = context.profile.save->section<Career>().ladder;
        if (rung_of(next) > beaten) {
            next = at_rung(next, beaten, next.twist);
        }
    };
    settings.guest_in = [](const benday::Options& match, int seat) {
        return team_of(match, seat) == 1 ? rival_key(rung_of(match).value_or(0)) : "";
    };
    settings.on_return = [&book, back_to] {
        book.turn_to(back_to);
    };
    launch_for_career(book, facts().name, std::move(settings));
}

} // namespace oddjobs::dust_up
