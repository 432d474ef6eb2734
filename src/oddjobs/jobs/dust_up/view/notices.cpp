#include "oddjobs/jobs/dust_up/view/notices.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/dust_up/rules/knocks.hpp"
#include "oddjobs/jobs/dust_up/rules/scoring.hpp"
#include "oddjobs/jobs/dust_up/view/wording.hpp"

namespace oddjobs::dust_up {
namespace {

using benday::Locale;
using benday::Notice;
using benday::Options;
using benday::SeatSet;

/// By house.
constexpr std::array<std::string_view, house_names.size()> rule_icons{"snapper", "tube", "marble"};

std::string opening_words(const Locale& locale, const Score& score, std::optional<int> rung) {
    if (score.rounds_played() > 0) {
        return locale.text(score.is_decided() ? "DUST_DECIDED" : "DUST_SWAP");
    }
    return locale.text(rung > 0 ? rival_key(rung.value_or(0)) + "_BOAST" : "DUST_UP_GOAL");
}

Notice::Row score_row(const Locale& locale, const Options& options,
                      const benday::Audience& audience, const Score& score) {
    return {"trophy",
            locale.text("DUST_AGAINST", {{"ONE", team_name(locale, options, audience, 0)},
                                         {"OTHER", team_name(locale, options, audience, 1)}}),
            locale.text("DUST_SCORE", {{"ONE", score.wins[0]}, {"OTHER", score.wins[1]}})};
}

/// The most remarkable thing about a round, as the neighbours would tell it.
Notice::Row gossip(const Locale& locale, const State& state, Side winner) {
    const int eaten = state.times(Happening::bitten) + state.times(Happening::plugged);
    const int short_by = 100 - percent_of(state, rival_of(winner));
    const auto row = [&](std::string icon, std::string_view key, int count) {
        return Notice::Row{std::move(icon), locale.text(key, {{"COUNT", count}})};
    };
    if (state.times(Happening::knocked_out) > 0) {
        return row("knockout", side_key("DUST_GOSSIP_KNOCKOUT_", winner), 0);
    }
    if (short_by <= 4) {
        return row("flag", "DUST_GOSSIP_CLOSE", 0);
    }
    if (winner == Side::mess && state.longest_chain >= 3) {
        return row("topple", "DUST_GOSSIP_CHAIN", state.longest_chain);
    }
    if (winner == Side::tidy && state.emptied >= 18) {
        return row("chute", "DUST_GOSSIP_CHUTE", state.emptied);
    }
    if (eaten >= 2) {
        return row("tumble", "DUST_GOSSIP_EATEN", eaten);
    }
    const int clashes = count_clashes(state);
    return row("bump", clashes == 0 ? "DUST_GOSSIP_POLITE" : "DUST_GOSSIP_BRAWL", clashes);
}

std::string closing_title(const Locale& locale, const State& state, const Options& options,
                          const benday::Audience& audience, const Score& score) {
    if (score.ends_match(options)) {
        return locale.text("DUST_MATCH_WON",
                           {{"TEAM", team_name(locale, options, audience, score.leading_team())}});
    }
    return locale.text(state.times(Happening::knocked_out) > 0
                           ? "DUST_KNOCKOUT"
                           : side_key("DUST_WON_", state.winner.value_or(Side::tidy)));
}

/// The rival has the last word, and the button says where the ladder leads.
void close_rung(Notice& notice, const Locale& locale, int rung, bool is_won) {
    notice.subtitle = locale.text(rival_key(rung) + (is_won ? "_BEATEN" : "_GLOAT"));
    if (is_won && rung + 1 < std::ssize(rivals)) {
        notice.onward = locale.text("DUST_NEXT_RIVAL");
    } else if (is_won) {
        notice.title = locale.text("DUST_LADDER_TOP");
    }
}

} // namespace

Notice briefing_for(const Locale& locale, const State& state, const Options& options,
                    const benday::Audience& audience) {
    const Score score = Score::of(options);
    const std::optional<int> rung = rung_of(options);
    const bool is_first = score.rounds_played() == 0;
    Notice notice{.title = rung && is_first
                               ? locale.text(rival_key(*rung))
                               : locale.text("DUST_ROUND", {{"ROUND", score.rounds_played() + 1},
                                                            {"ROUNDS", rounds_in_a_match}}),
                  .subtitle = opening_words(locale, score, rung)};
    for (const int team : {0, 1}) {
        const Side side = score.side_of(team);
        notice.rows.push_back({std::string(side_icon(side)),
                               locale.text(side_key("DUST_TASK_", side)),
                               team_name(locale, options, audience, team)});
    }
    if (rung) {
        notice.rows.push_back({std::string(feature_icon(state.terms.newest)),
                               locale.text(feature_key(state.terms.newest))});
    }
    if (is_first) {
        notice.rows.push_back({std::string(rule_icons.at(state.house.style)),
                               locale.text(benday::key_for("DUST_RULE_", options.place))});
    }
    if (const Twist twist = state.conditions.twist; twist != Twist::none) {
        notice.rows.push_back({twist_icon(twist), locale.text(twist_key(twist) + "_NOTE")});
    }
    if (!is_first) {
        notice.rows.push_back(score_row(locale, options, audience, score));
    } else if (options.seats == 3) {
        notice.rows.push_back({"cape", locale.text("DUST_HANDICAP")});
    }
    return notice;
}

Notice summary_for(const Locale& locale, const State& state, const Options& options,
                   const benday::Audience& audience) {
    const Side winner = state.winner.value_or(Side::tidy);
    const Score before = Score::of(options);
    const Score score = before.after(winner);
    const bool is_last = score.ends_match(options);
    const std::string time = benday::minutes_and_seconds(state.tick / benday::ticks_per_second);
    const std::string takers =
        team_name(locale, options, audience, before.side_of(0) == winner ? 0 : 1);
    const std::string taken =
        locale.text("DUST_ROUND_WON", {{"ROUND", before.rounds_played() + 1}, {"TEAM", takers}});
    Notice notice{.title = closing_title(locale, state, options, audience, score),
                  .subtitle = taken + "  ·  " + time};
    for (const Side side : {winner, rival_of(winner)}) {
        const bool has_knocked_out = side == winner && state.times(Happening::knocked_out) > 0;
        notice.rows.push_back({std::string(side_icon(side)),
                               locale.text(side_key("DUST_METER_", side)),
                               locale.text(has_knocked_out ? "DUST_KNOCKOUT" : "DUST_PERCENT",
                                           {{"PERCENT", percent_of(state, side)}})});
    }
    notice.rows.push_back(gossip(locale, state, winner));
    notice.rows.push_back(score_row(locale, options, audience, score));
    for (int seat = 0; seat < options.seats; ++seat) {
        const bool is_champion = is_last && team_of(options, seat) == score.leading_team();
        const Alien& alien = state.aliens.at(seat);
        notice.credits.push_back(
            {"trophy", is_champion ? locale.text("DUST_CHAMPION") : "",
             locale.text(side_key("DUST_DONE_", alien.side), {{"COUNT", alien.finished}})});
    }
    if (const std::optional<int> rung = rung_of(options); rung && is_last) {
        close_rung(notice, locale, *rung, score.leading_team() == 0);
    }
    return notice;
}

Side celebrated_side(const State& state, const Options& options) {
    const Side winner = state.winner.value_or(Side::tidy);
    const Score before = Score::of(options);
    const Score score = before.after(winner);
    return score.ends_match(options) ? before.side_of(score.leading_team()) : winner;
}

} // namespace oddjobs::dust_up
