#include "oddjobs/book/party/party_rounds.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/book/party/party_wording.hpp"
#include "oddjobs/career/calendar.hpp"

namespace oddjobs {
namespace {

void note_round(Context& context, PartyNight& night, const Played& played) {
    night.scores.push_back(score_round(night.next_round(), played.game.result()));
    const int pay = context.jobs.tariff.wage("party_point") *
                    best_among(night.scores.back().totals(), played.players);
    night.pay += pay;
    night.players |= played.players;
    context.profile.save.change([night, pay, time = time_now()](Save& save) {
        pay_in(save, pay);
        keep_night(save, night);
        save.last_game = {.time = time, .job = std::string(party_name)};
        if (night.is_over()) {
            finish_night(save, night);
        }
    });
    if (night.is_over() && (night.leaders() & night.players).any()) {
        context.rewards.note(party_name, "won");
    }
}

} // namespace

void play_party_round(Book& book) {
    Context& context = book.context();
    if (!context.party) {
        return;
    }
    const PartyNight& night = *context.party;
    const PartyRound& round = night.next_round();
    const auto card = [round](const benday::Locale& locale) {
        return card_for(locale, round);
    };
    const auto tally = [round](const benday::Result& result) {
        return score_round(round, result).credits;
    };
    const auto show_scores = [&book, &night] {
        if (!night.scores.empty()) {
            book.turn_to(make_scoreboard_page);
        }
    };
    launch_for_career(
        book, round.job,
        {.options = round.options,
         .skills = {night.plan.skill},
         .single_level = SingleLevel{round_name(book.locale(), night, night.scores.size())},
         .round = ScoredRound{card, tally, round.whistle_ticks},
         .on_ending = [&context, &going_on = *context.party](
                          const Played& played) { note_round(context, going_on, played); },
         .on_return = show_scores});
}

} // namespace oddjobs
