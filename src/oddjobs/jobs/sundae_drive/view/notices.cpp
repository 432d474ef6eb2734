#include "oddjobs/jobs/sundae_drive/view/notices.hpp"

#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;
using benday::LabelPart;
using benday::Locale;
using benday::Notice;

Notice::Row till_row(const Locale& locale, const Progress& progress) {
    return {"coin", locale.text("SUNDAE_TOTAL_MONEY"),
            locale.text("HUD_MONEY", {{"MONEY", progress.money}})};
}

} // namespace

Notice briefing_for(const Locale& locale, const Progress& progress) {
    Notice notice{.title = locale.text("SUNDAE_DRIVE"),
                  .subtitle = locale.text("SUNDAE_BRIEFING", {{"DAY", progress.day + 1}}),
                  .totals = {till_row(locale, progress)}};
    for (const Order& order : progress.orders) {
        notice.rows.push_back({order_icon(order), order_text(locale, progress, order),
                               locale.text("HUD_PAY_GAIN", {{"MONEY", order.reward}})});
    }
    return notice;
}

Notice summary_for(const Locale& locale, const Progress& progress) {
    const auto row = [&](const std::string& icon, std::string_view key, auto count) {
        return Notice::Row{icon, locale.text(key), std::to_string(count)};
    };
    return {.title = locale.text("SUNDAE_SUMMARY"),
            .subtitle = locale.text("SUNDAE_DAY", {{"DAY", progress.day + 1}}),
            .rows = {row("sundae", "SUNDAE_TOTAL_SOLD", progress.sold),
                     row("order", "SUNDAE_TOTAL_ORDERS", progress.orders_done),
                     row("wheel", "SUNDAE_TOTAL_REGIONS", progress.regions.size())},
            .totals = {row("landmark", "SUNDAE_TOTAL_LANDMARKS", progress.landmarks.size()),
                       row("tumble", "SUNDAE_TOTAL_RUN_OVER", progress.run_over),
                       {"truck", locale.text("SUNDAE_TOTAL_DRIVEN"),
                        locale.text("SUNDAE_METRES", {{"METRES", progress.metres}})},
                       till_row(locale, progress)}};
}

std::vector<LabelPart> controls_for(const Locale& locale, const benday::ButtonNames& names,
                                    int seat) {
    const auto line = [&](const std::string& key, std::string_view text) {
        return LabelPart{.key = key, .text = locale.text(text)};
    };
    const LabelPart choose =
        line(names[Button::prev] + " " + names[Button::next], "SUNDAE_CONTROL_FLAVOUR");
    if (seat >= first_roof_seat) {
        return {choose, line(names[Button::use], "SUNDAE_CONTROL_THROW")};
    }
    if (seat == hatch_seat) {
        return {choose, line(names[Button::use], "SUNDAE_CONTROL_USE")};
    }
    return {line(names.stick, "SUNDAE_CONTROL_DRIVE"),
            choose,
            line(names[Button::use], "SUNDAE_CONTROL_USE"),
            line(names[Button::attack], "SUNDAE_CONTROL_JINGLE"),
            line(names[Button::dash], "SUNDAE_CONTROL_HANDBRAKE"),
            line(names[Button::special], "SUNDAE_CONTROL_STEP")};
}

} // namespace oddjobs::sundae_drive
