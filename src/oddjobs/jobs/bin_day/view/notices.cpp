#include "oddjobs/jobs/bin_day/view/notices.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/level/route_search.hpp"
#include "oddjobs/jobs/bin_day/overtime.hpp"
#include "oddjobs/jobs/bin_day/rules/scramble.hpp"
#include "oddjobs/jobs/bin_day/view/introductions.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::Locale;
using benday::minutes_and_seconds;
using benday::Notice;

std::string aim_text(const Locale& locale, std::string_view prefix, Aim aim) {
    return locale.text(benday::key_for(prefix, name_of(aim)));
}

/// On ice, some are met in another way.
std::string how_to_meet(const Locale& locale, const Level& level, Aim aim) {
    const bool differs = level.is_frozen && (aim == Aim::bins || aim == Aim::long_throws);
    return aim_text(locale, differs ? "HOW_ICE_" : "HOW_", aim);
}

std::string icon_of(Aim aim, Place place) {
    const bool differs =
        aim == Aim::bins || aim == Aim::skips || aim == Aim::pests || aim == Aim::long_throws;
    return std::string(name_of(aim)) + (differs && place == Place::village ? "_village" : "");
}

std::string need_text(const Incentive& incentive) {
    if (incentive.aim == Aim::par) {
        return minutes_and_seconds(incentive.need);
    }
    return incentive.aim == Aim::no_knock_outs ? "" : std::to_string(incentive.need);
}

std::string clock_text(int ticks) {
    return minutes_and_seconds((ticks + benday::ticks_per_second - 1) / benday::ticks_per_second);
}

Notice::Row money_row(const Locale& locale, std::string_view key, int money) {
    return {.text = locale.text(key), .value = locale.text("HUD_MONEY", {{"MONEY", money}})};
}

std::vector<Notice::Row> credits_for(const Locale& locale, const State& state) {
    constexpr int worth_a_mention = 2;
    const Tally& tally = state.world.tally;
    std::vector<Notice::Row> credits;
    for (int seat = 0; seat < state.level->seats; ++seat) {
        const int money = tally.earned.at(seat);
        const int falls = tally.accidents.at(seat);
        Notice::Row credit{.value = locale.text("HUD_MONEY", {{"MONEY", money}})};
        if (falls >= worth_a_mention && falls == std::ranges::max(tally.accidents)) {
            credit.icon = "tumble";
            credit.text = locale.text("SUMMARY_MOST_FALLS", {{"FALLS", falls}});
        }
        if (state.level->seats > 1 && money > 0 && money == std::ranges::max(tally.earned)) {
            credit.icon = "coin";
            credit.text = locale.text("SUMMARY_TOP_EARNER");
        }
        credits.push_back(credit);
    }
    return credits;
}

/// The names of the day's mode and twists, as keys of the locale. An ordinary round has none.
std::vector<std::string> headlines_of(const Locale& locale, const benday::Options& options) {
    std::vector<std::string> keys;
    if (const std::string mode = benday::key_for("MODE_", options.mode);
        locale.has(mode + "_NOTE")) {
        keys.push_back(mode);
    }
    for (const std::string_view twist : twists_of(options)) {
        keys.push_back(benday::key_for("TWIST_", twist));
    }
    return keys;
}

Notice heading_for(const Locale& locale, Story story, const benday::Options& options) {
    Notice notice;
    for (const std::string& key : headlines_of(locale, options)) {
        const bool is_first = notice.title.empty();
        notice.title += (is_first ? "" : " + ") + locale.text(key);
        notice.subtitle += (is_first ? "" : " ") + locale.text(key + "_NOTE");
    }
    if (!notice.title.empty()) {
        notice.colour = palette::roofs[3];
        return notice;
    }
    constexpr std::array<std::string_view, story_names.size()> hints{
        "BRIEFING_FOLLOW", "STORY_STORM", "STORY_ARRIVAL"};
    return {.title = locale.text("BIN_DAY"),
            .subtitle = locale.text(hints.at(static_cast<std::size_t>(story)))};
}

/// What the day starts with that an easier one had not, and what the day's terms are.
std::vector<Notice::Row> small_print(const Locale& locale, const State& state) {
    const Level& level = *state.level;
    std::vector<Notice::Row> rows;
    for (const Piece piece : all_pieces) {
        if (level.pieces.is_new(piece) && !level.pieces.comes_late(piece)) {
            const benday::LabelPart words = introduction_of(locale, piece);
            rows.push_back({words.icon, words.text});
        }
    }
    if (level.round != level.router.route_from(level.depot)) {
        rows.push_back({"lever", locale.text("BRIEFING_STEER")});
    }
    if (level.extras.stars_to_pass > 1) {
        rows.push_back({"star_won", locale.text("BRIEFING_STARS"),
                        std::to_string(level.extras.stars_to_pass)});
    }
    const bool is_for_finish = !level.is_parked && !level.earns_time;
    rows.push_back({"flag", locale.text(is_for_finish ? "BRIEFING_LIMIT" : "BRIEFING_CLOCK"),
                    clock_text(state.deadline())});
    return rows;
}

/// Whether the truck never came by a third of the round's bins, or more.
bool has_missed_round(const State& state) {
    const Level& level = *state.level;
    const auto missed = std::ranges::count_if(state.world.loads, [&](const Load& load) {
        return load.is_waiting_bin() && load.duty == Duty::not_yet && load.spot != none &&
               passes(level.round, level.spots[load.spot].tile);
    });
    return 3 * missed > work_along(level.round, level.spots)[Work::bin];
}

std::string usual_verdict(const State& state) {
    if (is_full_win(state)) {
        return "SUMMARY_FULL_WIN";
    }
    if (may_go_on(state)) {
        return "SUMMARY_GO_ON";
    }
    if (state.world.ending != Ending::arrived) {
        return "SUMMARY_OUT_OF_TIME";
    }
    if (has_missed_round(state)) {
        return "SUMMARY_WRONG_WAY";
    }
    return state.level->extras.stars_to_pass > 1 ? "SUMMARY_TOO_FEW_STARS" : "SUMMARY_NO_INCENTIVE";
}

/// A mode may have words of its own for a verdict.
std::string verdict_of(const Locale& locale, const State& state, std::string_view mode) {
    const std::string usual = usual_verdict(state);
    const std::string own = benday::key_for(usual + "_", mode);
    return locale.has(own) ? own : usual;
}

} // namespace

Notice::Row incentive_row(const Locale& locale, const Standing& standing) {
    const Incentive& incentive = standing.incentive;
    Notice::Row row{.icon = "star",
                    .text = aim_text(locale, "AIM_", incentive.aim),
                    .value = need_text(incentive)};
    if (standing.met || standing.out_of_reach) {
        row.icon = standing.met ? "star_won" : "star_lost";
    }
    if (!is_restraint(incentive.aim)) {
        row.value =
            locale.text("HUD_PROGRESS", {{"HAVE", standing.have}, {"NEED", incentive.need}});
    }
    return row;
}

Notice briefing_for(const Locale& locale, const State& state, const benday::Options& options) {
    Notice notice = heading_for(locale, state.level->extras.story, options);
    if (state.level->scramble) {
        notice.rows = {{"tumble", locale.text("SCRAMBLE_HOW_1")},
                       {"coin", locale.text("SCRAMBLE_HOW_2")}};
        return notice;
    }
    for (const Incentive& incentive : state.level->incentives) {
        notice.rows.push_back({.icon = icon_of(incentive.aim, state.town().place),
                               .text = how_to_meet(locale, *state.level, incentive.aim),
                               .value = need_text(incentive)});
    }
    notice.totals = small_print(locale, state);
    return notice;
}

Notice summary_for(const Locale& locale, const State& state, std::string_view mode) {
    const std::string verdict = verdict_of(locale, state, mode);
    Notice notice{.title = locale.text(verdict),
                  .subtitle =
                      locale.text(verdict + "_NOTE", {{"TIME", clock_text(state.world.clock)},
                                                      {"PAR", clock_text(state.level->par_ticks)},
                                                      {"STARS", state.level->extras.stars_to_pass},
                                                      {"BINS", overtime_bins(state)}})};
    for (Standing standing : standings(state)) {
        standing.out_of_reach = !standing.met;
        notice.rows.push_back(incentive_row(locale, standing));
    }
    const PaySlip slip = pay_slip(state);
    notice.totals = {money_row(locale, "SUMMARY_WORK", slip.work),
                     money_row(locale, "SUMMARY_INCENTIVES", slip.incentives),
                     money_row(locale, "SUMMARY_PAR_BONUS", slip.par_bonus),
                     money_row(locale, "SUMMARY_TOTAL", slip.total())};
    notice.totals.back().icon = "coin";
    notice.credits = credits_for(locale, state);
    return notice;
}

Notice scramble_summary(const Locale& locale, const State& state,
                        const benday::Audience& audience) {
    return {.title = contest_title(locale, audience, scramble_leaders(state)),
            .subtitle = locale.text("SCRAMBLE_OVER"),
            .credits = credits_for(locale, state)};
}

std::vector<benday::LabelPart> controls_for(const Locale& locale, const Level& level,
                                            const benday::ButtonNames& names) {
    std::vector<benday::LabelPart> parts{
        {.key = names.stick, .text = locale.text("CONTROL_RUN")},
        {.key = names[Button::use], .text = locale.text("CONTROL_USE")},
        {.key = names[Button::attack], .text = locale.text("CONTROL_ATTACK")},
        {.key = names[Button::dash], .text = locale.text("CONTROL_DASH")}};
    if (level.scramble) {
        return parts;
    }
    if (!level.is_parked) {
        parts.push_back({.key = names[Button::next], .text = locale.text("CONTROL_STEER")});
    }
    const char* const special = level.is_parked ? "CONTROL_REWIND" : "CONTROL_HALT";
    parts.push_back({.key = names[Button::special], .text = locale.text(special)});
    return parts;
}

} // namespace oddjobs::bin_day
