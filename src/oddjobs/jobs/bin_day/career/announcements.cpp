#include "oddjobs/jobs/bin_day/career/announcements.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

Toast toast_for(const benday::Locale& locale, const Unlock& unlock) {
    const auto toast = [&](std::string icon, std::string_view heading, std::string_view prefix) {
        return Toast{.icon = std::move(icon),
                     .heading = locale.text(heading),
                     .text = locale.text(benday::key_for(prefix, unlock.name)),
                     .cue = "unlock"};
    };
    return unlock.kind == Unlock::Kind::twist
               ? toast(icon_of_variant(unlock.name), "NEWS_NEW_TWIST", "TWIST_")
               : toast(std::string(unlock.name), "NEWS_NEW_GEAR", "GEAR_");
}

Toast record_toast(const benday::Locale& locale, const Career& career, bool is_daily) {
    return {.icon = "trophy",
            .heading = locale.text("NEWS_RECORD"),
            .text = is_daily ? locale.text("HUD_MONEY", {{"MONEY", career.daily.best}})
                             : locale.text("NEWS_BINS", {{"BINS", career.endless.bins}}),
            .cue = "unlock"};
}

} // namespace

std::string icon_of_variant(std::string_view variant) {
    const bool is_twist = std::ranges::find(facts().twists, variant) != facts().twists.end();
    return benday::lower_case(benday::key_for(is_twist ? "twist_" : "", variant));
}

void announce_day(Context& context, const DayPlayed& day, const DayReport& report) {
    const benday::Locale& locale = context.stage.locale();
    if (day.was_left_to_bots && day.result.pay > 0) {
        context.rewards.announce_no_pay();
    }
    if (day.run) {
        context.rewards.announce_pay(report.to_wallet);
    }
    if (report.is_record) {
        const auto& career = context.profile.save->section<Career>();
        context.toasts.add(record_toast(locale, career, day.run.has_value()));
    }
    for (const Unlock& unlock : report.unlocks) {
        context.toasts.add(toast_for(locale, unlock));
    }
}

void announce_resuming(Context& context) {
    const benday::Locale& locale = context.stage.locale();
    context.toasts.add({.icon = "flag",
                        .heading = locale.text("RUN_RESUMED"),
                        .text = locale.text("RUN_RESUMED_NOTE"),
                        .cue = "stamp"});
}

void amend_summary(benday::Notice& summary, const benday::Locale& locale, const DayPlayed& day,
                   const DayReport& report) {
    const auto row = [&](std::string_view key, int dollars) {
        return benday::Notice::Row{"coin", locale.text(key),
                                   locale.text("HUD_MONEY", {{"MONEY", dollars}})};
    };
    if (day.was_left_to_bots) {
        summary.subtitle = locale.text("RUN_LEFT_TO_BOTS");
        summary.totals = {row("WALLET_IDLE_NOTE", 0)};
        summary.credits.clear();
        return;
    }
    const int pay = day.result.pay + report.by_contract;
    if (report.by_contract != 0 && !summary.totals.empty()) {
        summary.totals.back() = row(report.by_contract > 0 ? "RUN_WITH_BONUS" : "RUN_HALVED", pay);
    }
    if (pay > report.to_wallet && !report.beat) {
        // Where the pay goes takes the place of what it is made of.
        std::erase_if(summary.totals,
                      [](const benday::Notice::Row& part) { return part.icon.empty(); });
        summary.totals.emplace_back(row("WALLET_TOAST", report.to_wallet)).icon = "piggy_bank";
        summary.totals.push_back(row("RUN_FOR_THE_SHOP", pay - report.to_wallet));
    }
}

} // namespace oddjobs::bin_day
