#include "oddjobs/jobs/dust_up/view/wording.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/dust_up/rules/rules.hpp"
#include "oddjobs/profile/seat_names.hpp"

namespace oddjobs::dust_up {
namespace {

using benday::Locale;
using benday::Notice;
using benday::Options;
using benday::SeatSet;

std::string side_text(const Locale& locale, std::string_view prefix, Side side) {
    return locale.text(benday::key_for(prefix, side_names.at(index_of(side))));
}

std::string team_name(const Locale& locale, const Options& options, SeatSet people, int team) {
    return seat_names(locale, teams_of(options).seats_of(team), people);
}

std::string round_name(const Locale& locale, const Score& score) {
    return locale.text("DUST_ROUND",
                       {{"ROUND", score.rounds_played() + 1}, {"ROUNDS", rounds_in_a_match}});
}

std::string_view briefing_key(const Score& score) {
    if (score.rounds_played() == 0) {
        return "DUST_UP_GOAL";
    }
    const bool is_decided = score.wins.at(score.leading_team()) > rounds_in_a_match / 2;
    return is_decided ? "DUST_DECIDED" : "DUST_SWAP";
}

Notice::Row score_row(const Locale& locale, const Options& options, SeatSet people,
                      const Score& score) {
    return {"trophy",
            locale.text("DUST_AGAINST", {{"ONE", team_name(locale, options, people, 0)},
                                         {"OTHER", team_name(locale, options, people, 1)}}),
            locale.text("DUST_SCORE", {{"ONE", score.wins[0]}, {"OTHER", score.wins[1]}})};
}

} // namespace

std::string side_name(const Locale& locale, Side side) {
    return side_text(locale, "DUST_SIDE_", side);
}

std::string work_name(const Locale& locale, Side side) {
    return locale.text("DUST_TAPS", {{"WORK", side_text(locale, "DUST_WORK_", side)}});
}

std::string side_icon(Side side) {
    return side == Side::tidy ? "broom" : "mallet";
}

Notice briefing_for(const Locale& locale, const State& state, const Options& options,
                    SeatSet people) {
    const Score score = Score::of(options);
    Notice notice{.title = round_name(locale, score), .subtitle = locale.text(briefing_key(score))};
    for (const int team : {0, 1}) {
        const Side side = score.side_of(team);
        notice.rows.push_back({side_icon(side), side_text(locale, "DUST_TASK_", side),
                               team_name(locale, options, people, team)});
    }
    if (score.rounds_played() == 0) {
        const std::string house = benday::key_for("PLACE_", house_names.at(state.house.style));
        notice.rows.push_back({"loop", locale.text("DUST_LOOP", {{"HOUSE", locale.text(house)}})});
    } else {
        notice.rows.push_back(score_row(locale, options, people, score));
    }
    return notice;
}

Notice summary_for(const Locale& locale, const State& state, const Options& options,
                   SeatSet people) {
    const Side winner = state.winner.value_or(Side::tidy);
    const Score before = Score::of(options);
    const Score score = before.after(winner);
    const bool is_last = score.rounds_played() == rounds_in_a_match;
    const std::string time = benday::minutes_and_seconds(state.tick / benday::ticks_per_second);
    const std::string leaders = team_name(locale, options, people, score.leading_team());
    const std::string takers =
        team_name(locale, options, people, before.side_of(0) == winner ? 0 : 1);
    const std::string taken =
        locale.text("DUST_ROUND_WON", {{"ROUND", before.rounds_played() + 1}, {"TEAM", takers}});
    Notice notice{.title = is_last ? locale.text("DUST_MATCH_WON", {{"TEAM", leaders}})
                                   : side_text(locale, "DUST_WON_", winner),
                  .subtitle = taken + "  ·  " + time};
    for (const Side side : {winner, rival_of(winner)}) {
        notice.rows.push_back({side_icon(side), side_text(locale, "DUST_METER_", side),
                               locale.text("DUST_PERCENT", {{"PERCENT", state.percent_of(side)}})});
    }
    notice.rows.push_back(score_row(locale, options, people, score));
    for (int seat = 0; seat < options.seats; ++seat) {
        const bool is_champion = is_last && team_of(options, seat) == score.leading_team();
        const Alien& alien = state.aliens.at(seat);
        const std::string done = benday::key_for("DUST_DONE_", side_names.at(index_of(alien.side)));
        notice.credits.push_back({"trophy", is_champion ? locale.text("DUST_CHAMPION") : "",
                                  locale.text(done, {{"COUNT", alien.finished}})});
    }
    return notice;
}

std::vector<benday::LabelPart> controls_for(const Locale& locale, const benday::ButtonNames& names,
                                            Side side) {
    return {{.icon = side_icon(side), .text = side_name(locale, side)},
            {.key = names.stick, .text = locale.text("DUST_RUN")},
            {.key = names[jump_button], .text = locale.text("DUST_JUMP")},
            {.key = names[work_button], .text = work_name(locale, side)},
            {.icon = "lift", .text = locale.text("DUST_LIFT")}};
}

} // namespace oddjobs::dust_up
