#include "oddjobs/jobs/wobble_league/career/cup_play.hpp"

#include "benday/core/assert.hpp"
#include "benday/play/state_game.hpp"
#include "oddjobs/book/launch.hpp"
#include "oddjobs/jobs/wobble_league/career/career.hpp"
#include "oddjobs/jobs/wobble_league/career/play.hpp"
#include "oddjobs/jobs/wobble_league/rules/state.hpp"
#include "oddjobs/jobs/wobble_league/wobble_league.hpp"

#include <algorithm>
#include <bit>

namespace oddjobs::wobble_league {
namespace {

benday::Options options_for(const Career& career, const CupRun& run, const CupMatch& match,
                            benday::SeatSet people) {
    benday::Options options = default_options(facts());
    options.seed = benday::seed_from(run.seed + std::to_string(run.verdicts.size()));
    options.seats =
        std::max(static_cast<int>(std::bit_width(people.to_ulong())), facts().fewest_seats);
    options.place = arena_names.at(static_cast<std::size_t>(match.arena));
    options.mode = sport_names.at(static_cast<std::size_t>(match.sport));
    options.twist = match.twist;
    set_visitors(options, match.visitors);
    set_entrants(options, career.entrants);
    return options;
}

/// What bots do with nobody seated does not count.
void keep_verdict(Context& context, const Played& played, int cup) {
    constexpr std::array by_winner{Verdict::drawn, Verdict::won, Verdict::lost};
    const Verdict verdict = by_winner.at(1 + benday::state_of<State>(played.game).winner);
    if (played.people.any()) {
        context.profile.save.change(
            [cup, verdict](Save& save) { finish_cup_match(save.section<Career>(), cup, verdict); });
    }
}

void add_standing(benday::Notice& summary, const benday::Locale& locale, const CupRun& run) {
    summary.onward = locale.text("LEAGUE_TO_TABLE");
    summary.rows.push_back(
        {"trophy", locale.text("LEAGUE_PLACE"),
         locale.text("HUD_PROGRESS", {{"HAVE", place_in(run) + 1}, {"NEED", run.length() + 1}})});
}

} // namespace

void play_cup_match(Book& book, int cup, const MakePage& back_to) {
    Context& context = book.context();
    const auto& career = context.profile.save->section<Career>();
    const CupRun& run = career.runs.at(cup);
    BENDAY_ASSERT(!run.is_over());
    const CupMatch match = run.matches(facts().twists).at(run.verdicts.size());
    const auto keep = [&context, cup, skill = match.visitors.skill](const Played& played) {
        keep_match(context, played, skill);
        keep_verdict(context, played, cup);
    };
    const auto amend = [&context, cup](benday::Notice& summary, const benday::Locale& locale) {
        add_standing(summary, locale, context.profile.save->section<Career>().runs.at(cup));
    };
    // A partner who outclassed the rivals would win the match alone.
    const benday::Skill partners = std::min(match.visitors.skill, benday::Skill::fair);
    launch_for_career(
        book, facts().name,
        {.options = options_for(career, run, match, context.seating.people()),
         .skills = {partners},
         .single_level = SingleLevel{book.locale().text(key_for("CUP_", cup_names.at(cup)))},
         .on_ending = keep,
         .amend_summary = amend,
         .on_return = [&book, back_to] {
             book.turn_to(back_to);
         }});
}

} // namespace oddjobs::wobble_league
