#include "oddjobs/jobs/sundae_drive/view/hud/coaching.hpp"

#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crowd.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/rules/pitches.hpp"
#include "oddjobs/jobs/sundae_drive/rules/throwing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;
using benday::LabelPart;
using benday::Locale;

/// A seat has learnt its post after so many sales.
constexpr int practice = 3;

LabelPart say(const Locale& locale, const std::string& key, const std::string& icon,
              std::string_view text) {
    return {.key = key, .icon = icon, .text = locale.text(text)};
}

std::optional<LabelPart> at_the_counter(const Locale& locale, const State& state, const Hand& hand,
                                        bool is_new, const benday::ButtonNames& names) {
    const Customer* customer = find_customer(state, hand.target);
    if (customer == nullptr) {
        return std::nullopt;
    }
    const std::optional<Treat> rest = hand.cone.treat.rest_of(customer->order);
    if (!rest) {
        return std::nullopt;
    }
    if (hand.cone.treat.scoops.size() > 1) {
        return say(locale, "", "tower", "SUNDAE_LESSON_LEAN");
    }
    if (!is_new) {
        return std::nullopt;
    }
    return rest->parts() == 0 ? say(locale, names.stick, "", "SUNDAE_LESSON_HAND_OVER")
                              : say(locale, names.stick, "", "SUNDAE_LESSON_SCOOP");
}

} // namespace

void Coach::advance(const State& state) {
    constexpr float under_way = 4;
    has_driven_ = has_driven_ || std::abs(state.truck.body.speed()) > under_way;
}

void Coach::react(const Event& event) {
    sales_.at(event.seat) += event.what == Happening::served ? 1 : 0;
    has_thrown_.at(event.seat) = has_thrown_.at(event.seat) || event.what == Happening::thrown;
    has_slid_ = has_slid_ || (event.what == Happening::parked && event.amount > 1);
    has_read_map_ = has_read_map_ || event.what == Happening::read_map;
}

std::optional<LabelPart> Coach::advice(const Locale& locale, const State& state, int seat,
                                       const benday::ButtonNames& names) const {
    const Hand& hand = state.hands.at(seat);
    const bool is_new = sales_.at(seat) < practice;
    if (state.navigation.open_ticks > 0 || state.truck.gazing_ticks > 0) {
        return std::nullopt;
    }
    if (hand.is_at_counter && !has_thrown_.at(seat) && !is_minding_tower(state, seat) &&
        passer_by(state, passer_by_notice) != nullptr) {
        return say(locale, names[Button::use], "", "SUNDAE_LESSON_TOSS");
    }
    if (hand.is_at_counter) {
        return at_the_counter(locale, state, hand, is_new, names);
    }
    if (hand.is_on_roof()) {
        return is_new ? std::optional(say(locale, names.stick, "", "SUNDAE_LESSON_THROW"))
                      : std::nullopt;
    }
    return state.walker ? std::nullopt : at_the_wheel(locale, state, names);
}

std::optional<LabelPart> Coach::at_the_wheel(const Locale& locale, const State& state,
                                             const benday::ButtonNames& names) const {
    constexpr float in_sight = 45;
    const benday::Vehicle& truck = state.truck.body;
    const bool has_sold = std::ranges::max(sales_) >= practice;
    if (std::ranges::any_of(state.customers, is_calling_at_truck)) {
        return std::nullopt;
    }
    if (!has_driven_) {
        return say(locale, names.stick, "", "SUNDAE_LESSON_DRIVE");
    }
    if (!state.truck.plays_jingle) {
        return say(locale, names[Button::attack], "", "SUNDAE_LESSON_JINGLE");
    }
    const std::optional<Footprint> bay = bay_ahead(state);
    const float to_bay = bay ? truck.footprint().to_local(bay->centre).x : -1;
    const bool has_crowd = buyers_at(state, state.city.middle(), hours_open(state)) > 0;
    if (to_bay > 0 && to_bay < in_sight && !has_slid_ && (has_sold || has_crowd) &&
        !has_stopped(state)) {
        return has_sold ? say(locale, names[Button::dash], "", "SUNDAE_LESSON_SLIDE")
                        : say(locale, "", "pitch", "SUNDAE_LESSON_PITCH");
    }
    if (has_sold) {
        return has_read_map_
                   ? std::nullopt
                   : std::optional(say(locale, names[Button::next], "", "SUNDAE_LESSON_MAP"));
    }
    const bool is_hailed = std::ranges::any_of(state.customers, &Customer::is_hailing);
    return is_hailed ? say(locale, "", "brake", "SUNDAE_LESSON_STOP")
                     : say(locale, "", "crowd", "SUNDAE_LESSON_FIND");
}

} // namespace oddjobs::sundae_drive
