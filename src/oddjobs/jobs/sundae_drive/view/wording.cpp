#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

#include "oddjobs/jobs/sundae_drive/rules/days.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::key_for;
using benday::Locale;

struct OrderWords {
    std::string_view key;
    std::string_view icon;
};

/// In the order of `OrderKind`.
constexpr std::array<OrderWords, order_names.size()> order_words{{{"SUNDAE_ORDER_PARTY", "party"},
                                                                  {"SUNDAE_ORDER_SPREAD", "sundae"},
                                                                  {"SUNDAE_ORDER_RUSH", "coin"},
                                                                  {"SUNDAE_ORDER_THROWS", "cone"},
                                                                  {"SUNDAE_ORDER_EXPLORE", "wheel"},
                                                                  {"SUNDAE_ORDER_TOWER", "tower"},
                                                                  {"SUNDAE_ORDER_STREAK", "streak"},
                                                                  {"SUNDAE_ORDER_STOPS", "pitch"},
                                                                  {"SUNDAE_ORDER_JUMPS", "ramp"}}};

const OrderWords& words_for(const Order& order) {
    return order_words.at(static_cast<std::size_t>(order.kind));
}

} // namespace

std::string flavour_name(const Locale& locale, const Progress& progress, int flavour) {
    const std::string& own = progress.flavours.at(flavour).name;
    return own.empty() ? locale.text(key_for("FLAVOUR_", flavour_names.at(flavour))) : own;
}

std::string region_name(const Locale& locale, const Region& region) {
    const std::string word = locale.text(key_for("REGION_", first_words.at(region.first_word)));
    return locale.text(key_for("REGION_", second_words.at(region.second_word)), {{"WORD", word}});
}

std::string landmark_name(const Locale& locale, Quarter quarter) {
    return locale.text(key_for("LANDMARK_", landmark_names.at(static_cast<std::size_t>(quarter))));
}

std::string livery_name(const Locale& locale, int livery) {
    return locale.text(key_for("LIVERY_", livery_names.at(livery)));
}

std::string order_text(const Locale& locale, const Progress& progress, const Order& order) {
    const std::string flavour = flavour_name(locale, progress, order.flavour);
    return locale.text(order.load > 0 ? "SUNDAE_ORDER_DELIVER" : words_for(order).key,
                       {{"NEED", order.need}, {"FLAVOUR", flavour}});
}

std::string regular_name(const Locale& locale, int regular) {
    return locale.text(key_for("REGULAR_", regular_names.at(regular)));
}

std::string money_text(const Locale& locale, int dollars) {
    return locale.text("HUD_MONEY", {{"MONEY", dollars}});
}

std::string clock_hour(const Locale& locale, int hours_open) {
    return locale.text("SUNDAE_HOUR_" + std::to_string(opening_hour + hours_open));
}

std::string clock_text(const Locale& locale, const State& state) {
    const int tens = static_cast<int>(share_of_day(state) * trading_hours * 6);
    return locale.text("SUNDAE_CLOCK", {{"HOUR", clock_hour(locale, tens / 6)},
                                        {"MINUTES", std::to_string(tens % 6) + "0"}});
}

int clock_minutes(const State& state, int ticks) {
    constexpr int fives_a_day = trading_hours * 12;
    return 5 *
           std::max(static_cast<int>(std::int64_t{ticks} * fives_a_day / state.tuning.days.ticks),
                    1);
}

std::string turning_keys(const benday::ButtonNames& names) {
    const std::string& next = names[benday::Button::next];
    return names.is_mouse ? next : names[benday::Button::prev] + " " + next;
}

std::string order_icon(const Order& order) {
    return std::string(words_for(order).icon);
}

} // namespace oddjobs::sundae_drive
