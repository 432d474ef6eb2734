#include "oddjobs/jobs/sundae_drive/view/notices.hpp"

#include "oddjobs/jobs/sundae_drive/rules/parade.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"
#include "oddjobs/profile/seat_names.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;
using benday::LabelPart;
using benday::Locale;
using benday::Notice;

Notice race_briefing(const Locale& locale) {
    return {.title = locale.text("SUNDAE_RACE"),
            .subtitle = locale.text("SUNDAE_RACE_BRIEFING"),
            .rows = {{"crowd", locale.text("SUNDAE_RACE_CROWDS"), ""},
                     {"megaphone", locale.text("SUNDAE_RACE_QUEUE"), ""},
                     {"cannon", locale.text("SUNDAE_RACE_SPLAT"), ""}}};
}

} // namespace

Notice briefing_for(const Locale& locale, const State& state) {
    if (state.is_race) {
        return race_briefing(locale);
    }
    if (state.parade) {
        return {.title = locale.text("SCOOP_OFF"),
                .subtitle = locale.text("SCOOP_OFF_NOTE"),
                .rows = {{"thrown_cone", locale.text("SCOOP_OFF_HOW_1")},
                         {"dodge", locale.text("SCOOP_OFF_HOW_2")}}};
    }
    const Progress& progress = state.progress;
    Notice notice{.title = locale.text("SUNDAE_DRIVE"),
                  .subtitle = locale.text("SUNDAE_BRIEFING", {{"DAY", progress.day + 1}}),
                  .totals = {{"star_won", locale.text("SUNDAE_FIRST_STAR"),
                              money_text(locale, takings_for(progress, state.tuning, 1))}}};
    if (progress.ticks_today > 0) {
        notice.totals.push_back(
            {"sun", clock_text(locale, state), money_text(locale, progress.today.takings())});
    }
    for (const Order& order : progress.orders) {
        const std::string so_far =
            order.have == 0
                ? ""
                : "  " + locale.text("HUD_PROGRESS", {{"HAVE", order.have}, {"NEED", order.need}});
        notice.rows.push_back({order_icon(order), order_text(locale, progress, order) + so_far,
                               locale.text("HUD_PAY_GAIN", {{"MONEY", order.reward}})});
    }
    return notice;
}

Notice summary_for(const Locale& locale, const State& state) {
    const Ledger& today = state.progress.today;
    const auto row = [&](const std::string& icon, std::string_view key, int count) {
        return Notice::Row{icon, locale.text(key), std::to_string(count)};
    };
    Notice notice{
        .title = locale.text("SUNDAE_SUMMARY"),
        .rows = {{"sundae", locale.text("RECEIPT_TOTAL"), money_text(locale, today.takings())}},
        .totals = {row("hatch", "RECEIPT_SOLD", today.sold),
                   row("streak", "RECEIPT_STREAK", today.best_streak),
                   row("tumble", "RECEIPT_DROPPED", today.dropped)}};
    if (state.is_race) {
        const std::string key =
            state.outcome == benday::Outcome::won ? "SUNDAE_RACE_WON" : "SUNDAE_RACE_LOST";
        notice.title = locale.text(key);
        notice.subtitle = locale.text(key + "_NOTE");
        notice.rows.push_back(
            {"rival", locale.text("SUNDAE_RIVAL"), money_text(locale, state.tally.rival_takings)});
    }
    return notice;
}

Notice day_summary(const Locale& locale, const Progress& closed, const Tuning& tuning) {
    Notice notice{.title = locale.text("SUNDAE_SUMMARY"),
                  .subtitle = locale.text("SUNDAE_DAY", {{"DAY", closed.day + 1}}),
                  .totals = {{"sundae", locale.text("RECEIPT_TOTAL"),
                              money_text(locale, closed.today.takings())}},
                  .onward = locale.text("RECEIPT_TO_PARLOUR")};
    for (int star = 1; star <= most_stars; ++star) {
        notice.rows.push_back({star <= stars_today(closed, tuning) ? "star_won" : "star_lost",
                               money_text(locale, takings_for(closed, tuning, star))});
    }
    return notice;
}

Notice parade_summary(const Locale& locale, const State& state, const benday::Audience& audience) {
    Notice notice{.title = contest_title(locale, audience, parade_leaders(state)),
                  .subtitle = locale.text("SCOOP_OFF")};
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        notice.credits.push_back({.value = money_text(locale, state.tally.points.at(seat))});
    }
    return notice;
}

std::vector<LabelPart> controls_for(const Locale& locale, const benday::ButtonNames& names,
                                    const State& state, int seat) {
    const Post post = state.hands.at(seat).post;
    const auto line = [&](const std::string& key, std::string_view text) {
        return LabelPart{.key = key, .text = locale.text(text)};
    };
    const LabelPart swap = line(names[Button::special], "SUNDAE_CONTROL_SWAP");
    const LabelPart map = line(turning_keys(names), "SUNDAE_CONTROL_MAP");
    if (state.parade) {
        return {line(names.stick, "SUNDAE_CONTROL_AIM"),
                line(turning_keys(names), "SUNDAE_CONTROL_FLAVOUR"),
                line(names[Button::use], "SUNDAE_CONTROL_THROW"),
                line(names[Button::attack], "SCOOP_OFF_FLICK"),
                line(names[Button::dash], "SCOOP_OFF_DUCK")};
    }
    if (post == Post::hatch) {
        return {line(names.stick, "SUNDAE_CONTROL_SLIDE"),
                line(names[Button::use], "SUNDAE_CONTROL_SCOOP"),
                line(names[Button::attack], "SUNDAE_CONTROL_EAT"),
                line(names[Button::dash], "SUNDAE_CONTROL_JUGGLE"),
                map,
                swap};
    }
    if (post != Post::wheel) {
        return {line(names.stick, "SUNDAE_CONTROL_AIM"),
                line(turning_keys(names), "SUNDAE_CONTROL_FLAVOUR"),
                line(names[Button::use], "SUNDAE_CONTROL_THROW"), swap};
    }
    return {
        line(names.stick, "SUNDAE_CONTROL_DRIVE"),
        line(names[Button::attack], "SUNDAE_CONTROL_JINGLE"),
        line(names[Button::use], state.progress.has(Gadget::cannon) ? "SUNDAE_CONTROL_USE_CANNON"
                                                                    : "SUNDAE_CONTROL_USE"),
        line(names[Button::dash], "SUNDAE_CONTROL_HANDBRAKE"),
        map,
        line(names[Button::special],
             state.progress.has(Gadget::turbo) ? "SUNDAE_CONTROL_TURBO" : "SUNDAE_CONTROL_STEP")};
}

} // namespace oddjobs::sundae_drive
