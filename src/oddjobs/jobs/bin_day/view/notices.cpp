#include "oddjobs/jobs/bin_day/view/notices.hpp"

#include "benday/core/clock.hpp"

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
    const std::span earned = std::span(state.world.tally.earned).first(state.level->seats);
    std::vector<Notice::Row> credits;
    for (const int money : earned) {
        Notice::Row credit{.value = locale.text("HUD_MONEY", {{"MONEY", money}})};
        if (earned.size() > 1 && money > 0 && money == std::ranges::max(earned)) {
            credit.icon = "coin";
            credit.text = locale.text("SUMMARY_TOP_EARNER");
        }
        credits.push_back(credit);
    }
    return credits;
}

std::string_view hint_for(Story story, int difficulty) {
    if (story != Story::ordinary) {
        return story == Story::storm ? "STORY_STORM" : "STORY_ARRIVAL";
    }
    return difficulty >= steering_difficulty ? "BRIEFING_STEER" : "BRIEFING_FOLLOW";
}

std::string_view verdict_of(const State& state) {
    if (is_full_win(state)) {
        return "SUMMARY_FULL_WIN";
    }
    if (may_go_on(state)) {
        return "SUMMARY_GO_ON";
    }
    return state.world.ending == Ending::arrived ? "SUMMARY_NO_INCENTIVE" : "SUMMARY_OUT_OF_TIME";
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
    if (work_for(incentive.aim)) {
        row.value =
            locale.text("HUD_PROGRESS", {{"HAVE", standing.have}, {"NEED", incentive.need}});
    }
    return row;
}

Notice briefing_for(const Locale& locale, const State& state, int difficulty) {
    Notice notice{.title = locale.text("BIN_DAY"),
                  .subtitle = locale.text(hint_for(state.level->extras.story, difficulty))};
    for (const Incentive& incentive : state.level->incentives) {
        notice.rows.push_back({.icon = icon_of(incentive.aim, state.town().place),
                               .text = aim_text(locale, "HOW_", incentive.aim),
                               .value = need_text(incentive)});
    }
    notice.totals = {{"flag", locale.text("BRIEFING_LIMIT"), clock_text(state.level->limit_ticks)}};
    return notice;
}

Notice summary_for(const Locale& locale, const State& state) {
    const std::string verdict(verdict_of(state));
    Notice notice{
        .title = locale.text(verdict),
        .subtitle = locale.text(verdict + "_NOTE", {{"TIME", clock_text(state.world.clock)},
                                                    {"PAR", clock_text(state.level->par_ticks)}})};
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

std::vector<benday::LabelPart> controls_for(const Locale& locale,
                                            const benday::ButtonNames& names) {
    return {{.key = names.stick, .text = locale.text("CONTROL_RUN")},
            {.key = names[Button::use], .text = locale.text("CONTROL_USE")},
            {.key = names[Button::attack], .text = locale.text("CONTROL_ATTACK")},
            {.key = names[Button::dash], .text = locale.text("CONTROL_DASH")},
            {.key = names[Button::next], .text = locale.text("CONTROL_STEER")},
            {.key = names[Button::special], .text = locale.text("CONTROL_HALT")}};
}

} // namespace oddjobs::bin_day
