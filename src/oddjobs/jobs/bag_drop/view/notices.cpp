#include "oddjobs/jobs/bag_drop/view/notices.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/rules/extras.hpp"
#include "oddjobs/jobs/bag_drop/variants/variants.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace oddjobs::bag_drop {
namespace {

using benday::key_for;
using benday::Locale;
using benday::Notice;

constexpr std::array<std::string_view, hazard_names.size()> hazard_icons{
    "bag_drop/ball",   "bag_drop/skis",    "swap",
    "bag_drop/pusher", "bag_drop/spanner", "bag_drop/vase_crate"};

Notice::Row star_row(const Locale& locale, std::string_view key, bool is_won,
                     std::string value = "") {
    return {is_won ? "star_won" : "star_lost", locale.text(key), std::move(value)};
}

benday::SeatSet seats_on(const State& state, int side) {
    benday::SeatSet seats;
    for (int seat = 0; seat < std::ssize(state.cursors); ++seat) {
        seats[seat] = state.rush->side_of(seat) == side;
    }
    return seats;
}

void brief_rush(Notice& notice, const Locale& locale, const State& state,
                const benday::Options& options) {
    const Rush& rush = *state.rush;
    notice.subtitle =
        locale.text(key_for("RUSH_BRIEFING_", options.mode), {{"COUNT", rush.tuning().versus.run}});
    if (rush.terms().contest) {
        return;
    }
    if (const std::optional<int> goal = rush.terms().goal) {
        notice.rows.push_back({"bag_drop", locale.text("RUSH_GOAL"), std::to_string(*goal)});
    }
    if (rush.terms().lives < Terms::endless_lives) {
        notice.rows.push_back({"bump", locale.text("RUSH_LIVES"), std::to_string(rush.lives(0))});
    }
    if (state.cursors.size() > rush.sides().size()) {
        notice.rows.push_back({"switch", locale.text("RUSH_OWN_JUNCTIONS")});
    }
    if (state.is_versus()) {
        notice.rows.push_back({"bag_drop/spanner", locale.text("RUSH_BREAKDOWNS")});
    }
    for (std::size_t hazard = 0; hazard < hazard_names.size() && options.mode == "rush"; ++hazard) {
        if (rush.tuning().first_days.at(hazard) == options.difficulty) {
            notice.rows.push_back({std::string(hazard_icons.at(hazard)),
                                   locale.text(key_for("RUSH_", hazard_names.at(hazard)))});
        }
    }
}

/// It tells of the few newest kinds of piece.
void brief_puzzle(Notice& notice, const Locale& locale, const Puzzle& puzzle) {
    constexpr std::size_t most_rows = 3;
    constexpr std::array told{Kind::ordered_flight, Kind::wired_gate,     Kind::delay,
                              Kind::crossing,       Kind::aimed_teleport, Kind::tagger,
                              Kind::scanner,        Kind::teleport,       Kind::count_gate,
                              Kind::flip_gate,      Kind::switch_gate};
    notice.subtitle = locale.text(puzzle.is_built() ? "BAGS_BUILD_GOAL" : "BAG_DROP_GOAL");
    const auto pieces = std::views::values(puzzle.answer().board.sheet().pieces);
    for (const Kind kind : told) {
        if (notice.rows.size() < most_rows && std::ranges::count(pieces, kind, &Piece::kind) > 0) {
            notice.rows.push_back(
                {std::string(icon_of(kind)), locale.text(key_of(kind) + "_NOTE")});
        }
    }
}

Notice day_summary(const Locale& locale, const State& state) {
    const int goal = state.rush->terms().goal.value_or(0);
    const std::string key = state.stars() > 0 ? "RUSH_WON" : "RUSH_LOST";
    return {.title = locale.text(key),
            .subtitle = locale.text(state.lost() == 0 ? "RUSH_FLAWLESS" : key + "_NOTE",
                                    {{"COUNT", state.lost()}}),
            .rows = {star_row(locale, "RUSH_STAR_METER", state.stars() >= 1,
                              fmt::format("{}/{}", std::min(state.delivered(), goal), goal)),
                     star_row(locale, "RUSH_STAR_FEW", state.stars() >= 2),
                     star_row(locale, "RUSH_STAR_NONE", state.stars() >= 3)},
            .totals = {{"coin", locale.text("RUSH_SCORE"),
                        std::to_string(state.rush->sides().front().score)}}};
}

Notice overtime_summary(const Locale& locale, const Rush& rush, int best) {
    const Side& side = rush.sides().front();
    return {.title = locale.text(side.score > best ? "RUSH_NEW_BEST" : "RUSH_CLOCKED_OFF"),
            .subtitle = locale.text("RUSH_OVERTIME_NOTE", {{"COUNT", side.delivered}}),
            .rows = {{"flag", locale.text("RUSH_WAVE"), std::to_string(rush.terms().wave)},
                     {"streak", locale.text("RUSH_STREAK"), std::to_string(side.best_streak)},
                     {"crown", locale.text("RUSH_BEST_SCORE"),
                      std::to_string(std::max(best, side.score))}},
            .totals = {{"coin", locale.text("RUSH_SCORE"), std::to_string(side.score)}}};
}

Notice versus_summary(const Locale& locale, const State& state, const benday::Audience& audience) {
    const Rush& rush = *state.rush;
    const int winner = leading_side(rush).value_or(0);
    Notice notice{
        .title = locale.text("RUSH_SIDE_WINS",
                             {{"SEATS", seat_names(locale, audience, seats_on(state, winner))}}),
        .subtitle =
            locale.text(rush.lives(1 - winner) == 0 ? "RUSH_WON_BY_LIVES" : "RUSH_WON_BY_BAGS"),
        .colour = palette::seats.at(winner)};
    for (const int side : {winner, 1 - winner}) {
        const Side& sorted = rush.sides().at(side);
        notice.rows.push_back({side == winner ? "crown" : "bump",
                               seat_names(locale, audience, seats_on(state, side)),
                               locale.text("RUSH_SIDE_FIGURES",
                                           {{"HAVE", sorted.delivered}, {"LOST", sorted.lost}})});
    }
    return notice;
}

Notice contest_summary(const Locale& locale, const State& state, const benday::Options& options,
                       const benday::Audience& audience) {
    Notice notice{.title = contest_title(locale, audience, contest_leaders(*state.rush)),
                  .subtitle = title_of(locale, state, options)};
    for (const int credit : std::span(state.rush->credits()).first(state.cursors.size())) {
        notice.credits.push_back({.value = std::to_string(credit)});
    }
    return notice;
}

Notice puzzle_summary(const Locale& locale, const State& state) {
    if (const Failure* failure = state.failure()) {
        return {.title = locale.text("BAGS_LOST"), .subtitle = failure_text(locale, *failure)};
    }
    const Puzzle& puzzle = *state.puzzle;
    const auto [first, second] = puzzle.merits();
    Notice notice{
        .title = locale.text("BAGS_WON"),
        .rows = {star_row(locale, "BAGS_STAR_ABOARD", true, std::to_string(state.delivered()))}};
    if (!puzzle.is_built()) {
        notice.rows.push_back(star_row(locale, "BAGS_STAR_NO_HINT", first));
        notice.rows.push_back(star_row(locale, "BAGS_STAR_FIRST_TRY", second));
        return notice;
    }
    const Answer& par = puzzle.answer();
    const auto against = [&](int have, int most) {
        return par.gates ? fmt::format("{}/{}", have, most) : std::to_string(have);
    };

    notice.rows.push_back(
        star_row(locale, "BAGS_STAR_PIECES", first, against(puzzle.pieces(), par.pieces)));
    notice.rows.push_back(
        star_row(locale, "BAGS_STAR_STEPS", second, against(puzzle.steps(), par.steps)));
    if (first && second && puzzle.stars() < 3) {
        notice.rows.push_back(star_row(locale, "BAGS_HINT_COST", false));
    } else if (par.gates && (puzzle.pieces() < par.pieces || puzzle.steps() < par.steps) &&
               puzzle.stars() == 3) {
        notice.subtitle = locale.text("BAGS_UNDER_PAR");
    }
    return notice;
}

} // namespace

Notice briefing_for(const Locale& locale, const State& state, const benday::Options& options) {
    Notice notice{.title = title_of(locale, state, options)};
    if (state.rush) {
        brief_rush(notice, locale, state, options);
    } else {
        brief_puzzle(notice, locale, *state.puzzle);
    }
    return notice;
}

Notice summary_for(const Locale& locale, const State& state, const benday::Options& options,
                   const benday::Audience& audience) {
    if (state.puzzle) {
        return puzzle_summary(locale, state);
    }
    if (state.is_versus()) {
        return versus_summary(locale, state, audience);
    }
    if (state.rush->terms().contest) {
        return contest_summary(locale, state, options, audience);
    }
    return state.rush->terms().goal
               ? day_summary(locale, state)
               : overtime_summary(locale, *state.rush, best_extra().in(options).value_or(0));
}

} // namespace oddjobs::bag_drop
