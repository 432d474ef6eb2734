#include "oddjobs/book/party/party_rounds.hpp"

#include "oddjobs/book/launch.hpp"
#include "oddjobs/book/party/results_page.hpp"
#include "oddjobs/career/calendar.hpp"
#include "oddjobs/career/party/choices.hpp"
#include "oddjobs/career/party/records.hpp"
#include "oddjobs/career/party/round.hpp"
#include "oddjobs/screens/round_wording.hpp"

namespace oddjobs {
namespace {

void note_scoop(PartyNight& night, const Played& played) {
    if (!played.story || played.kept_as.empty()) {
        return;
    }
    const std::optional<Incident>& best = played.story->best();
    if (best && (!night.scoop || best->drama >= night.scoop->incident.drama)) {
        night.scoop = Scoop{*best, played.kept_as};
    }
}

/// The deeds of a night that is over.
void note_deeds(Rewards& rewards, const PartyNight& night) {
    const int winner = night.winner();
    if (night.players[winner]) {
        rewards.note(party_name, "won");
        const BySeat before_finale = night.points_after(night.plan.rounds - 1);
        if (!seats_with_most(before_finale)[winner]) {
            rewards.note(party_name, "came_back");
        }
    }
    for (const Award& award : night.awards()) {
        if (night.players[award.seat]) {
            rewards.note(party_name, "award");
        }
    }
}

void note_round(Context& context, PartyNight& night, const PartyRound& round,
                const Played& played) {
    finish_round(night, round, played.game, played.chronicle, played.people & ~played.players);
    note_scoop(night, played);
    const int pay = context.jobs.tariff.wage("party_point") *
                    best_among(night.scores.back().points, played.players);
    night.pay += pay;
    night.players |= played.players;
    context.profile.save.change([night, pay, time = time_now()](Save& save) {
        pay_in(save, pay);
        keep_night(save, night);
        save.last_game = {.time = time, .job = std::string(party_name)};
    });
    if (night.is_over()) {
        note_deeds(context.rewards, night);
    }
}

} // namespace

void play_party_round(Book& book) {
    Context& context = book.context();
    if (!context.party) {
        return;
    }
    PartyNight& night = *context.party;
    book_unchosen_round(night);
    const PartyRound round = next_round(night, *context.profile.save);
    const auto story = std::make_shared<std::shared_ptr<LevelStory>>();
    const auto on_ending = [&context, &night, round, story](const Played& played) {
        note_round(context, night, round, played);
        *story = played.story;
    };
    const auto show_scores = [&book, &night, story] {
        if (!night.scores.empty()) {
            book.turn_to(scoreboard_with(*story));
            book.finish_turning();
        }
    };
    launch_for_career(
        book, round.kind().job,
        {.options = round.options,
         .skills = {night.plan.skill},
         .single_level = SingleLevel{round_name(book.locale(), round.number, round.rounds)},
         .round = round,
         .on_ending = on_ending,
         .on_return = show_scores});
}

} // namespace oddjobs
