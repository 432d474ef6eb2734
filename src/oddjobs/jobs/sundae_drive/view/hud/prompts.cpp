#include "oddjobs/jobs/sundae_drive/view/hud/prompts.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/rules/controls.hpp"
#include "oddjobs/jobs/sundae_drive/rules/counter.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"
#include "oddjobs/jobs/sundae_drive/rules/throwing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"
#include "oddjobs/jobs/sundae_drive/rules/walking.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/counter_panel.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/label_card.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Button;
using benday::ButtonNames;
using benday::Canvas;
using benday::LabelPart;
using benday::Locale;
using benday::Rect;

/// Gathers one seat's prompt.
class Prompter {
public:
    Prompter(const Locale& locale, const State& state, int seat, const ButtonNames& names)
        : locale_(locale), state_(state), seat_(seat), hand_(state.hands.at(seat)), names_(names) {}

    std::vector<LabelPart> parts() {
        if (state_.navigation.open_ticks > 0 && state_.navigation.seat == seat_) {
            return {};
        }
        if (may_restock(state_, seat_)) {
            parts_.push_back(
                {.key = names_[Button::use],
                 .text = locale_.text("SUNDAE_PROMPT_RESTOCK", {{"MONEY", restock_cost(state_)}})});
        } else if (hand_.is_at_counter) {
            at_counter();
        } else if (is_driving(state_, seat_)) {
            at_wheel();
        } else {
            with_scoop();
        }
        return std::move(parts_);
    }

private:
    void add(const std::string& key, std::string_view text) {
        parts_.push_back({.key = key, .text = locale_.text(text)});
    }

    void at_wheel() {
        if (state_.truck.is_stuck) {
            add(names_[Button::special], "SUNDAE_PROMPT_RESET");
        } else if (has_stopped(state_) &&
                   std::ranges::any_of(state_.customers, is_calling_at_truck)) {
            add(names_[Button::use], "SUNDAE_PROMPT_TO_HATCH");
        } else if (hand_.target != nobody) {
            add(names_[Button::use], "SUNDAE_PROMPT_FIRE");
        } else if (!state_.progress.has_stock()) {
            parts_.push_back({.icon = "depot", .text = locale_.text("SUNDAE_PROMPT_SOLD_OUT")});
        } else if (has_stopped(state_)) {
            add(names_[Button::use], "SUNDAE_PROMPT_TO_HATCH");
            add(names_[Button::next], "SUNDAE_CONTROL_MAP");
        }
    }

    bool is_under_wrong_tub() const {
        const std::optional<int> next = next_place(state_, hand_, dispensers_of(state_));
        return next && *next != std::lround(hand_.cone.place);
    }

    void at_counter() {
        const Customer* customer = find_customer(state_, hand_.target);
        if (is_minding_tower(state_, seat_)) {
            add(names_.stick, "SUNDAE_PROMPT_STEADY");
        } else if (customer != nullptr && !hand_.cone.treat.rest_of(customer->order)) {
            add(names_[Button::attack], "SUNDAE_PROMPT_EAT");
        } else if (customer != nullptr && hand_.cone.treat.matches(customer->order)) {
            add(names_.stick, "SUNDAE_PROMPT_HAND_OVER");
        } else if (is_under_wrong_tub()) {
            add(names_.stick, "SUNDAE_CONTROL_SLIDE");
        } else if (customer != nullptr) {
            add(names_[Button::use], "SUNDAE_CONTROL_SCOOP");
        } else if (catcher_for(state_, seat_) != nullptr) {
            add(names_.stick, "SUNDAE_PROMPT_TOSS");
        } else {
            const bool drives = hand_.post == Post::wheel;
            add("", "SUNDAE_PROMPT_NO_ORDER");
            add(drives ? names_.stick : names_[Button::next],
                drives ? "SUNDAE_PROMPT_DRIVE_ON" : "SUNDAE_CONTROL_MAP");
            add_swap();
            if (may_take_wheel(state_, seat_)) {
                add(names_.stick, "SUNDAE_PROMPT_TAKE_WHEEL");
            }
        }
    }

    void with_scoop() {
        const Customer* customer = find_customer(state_, hand_.target);
        const auto& flavours = state_.progress.flavours;
        const bool suits = customer == nullptr ||
                           std::ranges::count(customer->order.scoops, hand_.flavour) > 0 ||
                           flavours.at(customer->favourite()).stock == 0;
        parts_.push_back(
            {.icon = "sundae", .text = flavour_name(locale_, state_.progress, hand_.flavour)});
        if (hand_.target != nobody && (!suits || flavours.at(hand_.flavour).stock == 0)) {
            add(turning_keys(names_), "SUNDAE_PROMPT_CHOOSE");
        } else if (hand_.target != nobody) {
            add(names_[Button::use],
                hand_.is_on_roof() ? "SUNDAE_CONTROL_THROW" : "SUNDAE_CONTROL_SERVE");
        }
        if (hand_.is_on_roof() && hand_.target == nobody) {
            add_swap();
        } else if (!hand_.is_on_roof() && may_step_in(state_)) {
            add(names_[Button::special], "SUNDAE_PROMPT_STEP_IN");
        }
    }

    void add_swap() {
        // In the order of `Post`.
        constexpr std::array keys{"SUNDAE_SWAP_WHEEL", "SUNDAE_SWAP_HATCH", "SUNDAE_SWAP_ROOF",
                                  "SUNDAE_SWAP_ROOF"};
        const Post post = next_post(state_, seat_);
        add(names_[Button::special], hand_.post == Post::wheel && post == Post::hatch
                                         ? "SUNDAE_CONTROL_SWAP"
                                         : keys.at(static_cast<std::size_t>(post)));
    }

    const Locale& locale_;
    const State& state_;
    int seat_;
    const Hand& hand_;
    const ButtonNames& names_;
    std::vector<LabelPart> parts_;
};

} // namespace

void draw_sights(Canvas& canvas, const Glimpse& glimpse, int seat, std::span<const Rect> taken) {
    const Hand& hand = glimpse.state.hands[seat];
    const Customer* customer = hand.is_at_counter ? catcher_for(glimpse.state, seat)
                                                  : find_customer(glimpse.state, hand.target);
    const int aimed_at = hand.is_at_counter ? nobody : hand.target;
    const std::optional<vec2> place =
        place_of_target(glimpse.state, customer != nullptr ? customer->id : aimed_at);
    if (place && glimpse.sees(*place, 0)) {
        const vec3 chest = customer != nullptr && customer->is_afloat()
                               ? benday::raised(*place, 0.5f)
                               : over_ground(glimpse.state, *place, 1.2f);
        const float size =
            std::clamp(1900 / std::max(glimpse.distance_to(*place), 1.0f), 48.0f, 110.0f);
        const vec2 at = canvas.project(glimpse.viewport, chest);
        if (std::ranges::none_of(taken, [&](const Rect& card) { return card.contains(at); })) {
            const Canvas::Scope placed = canvas.place({.at = at, .scale = size / 80});
            canvas.icon("brackets", {}, 80, palette::seats.at(seat));
        }
    }
}

std::vector<LabelPart> prompt_for(const Locale& locale, const State& state, int seat,
                                  const ButtonNames& names) {
    return Prompter(locale, state, seat, names).parts();
}

float Prompts::Growth::scale_for(const std::string& now, float seconds) {
    // Words that changed while nothing was drawn are not news.
    constexpr float longest_frame = 0.5f;
    if (now != words) {
        words = now;
        since = seconds - last_drawn < longest_frame ? seconds : last_drawn;
    }
    last_drawn = seconds;
    return 0.6f + 0.4f * benday::overshoot((seconds - since) * 5);
}

void Prompts::advance(const State& state) {
    coach_.advance(state);
}

void Prompts::react(const Event& event) {
    coach_.react(event);
}

void Prompts::draw(const benday::Frame& frame, const Glimpse& glimpse, vec2 foot, float reach,
                   std::vector<Rect>& taken) {
    Canvas& canvas = frame.canvas;
    const State& state = glimpse.state;
    const bool has_company = std::ranges::count_if(frame.people, [](const auto& names) {
                                 return names.has_value();
                             }) > 1;
    bool teaches = frame.teaches && state.tick >= benday::to_ticks(0.75f);
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        const std::optional<ButtonNames>& names = frame.people.at(seat);
        if (!names) {
            continue;
        }
        draw_sights(canvas, glimpse, seat, taken);
        if (const auto advice =
                teaches ? coach_.advice(frame.locale, state, seat, *names) : std::nullopt) {
            const benday::Label label{
                {*advice}, palette::mint, lesson_.scale_for(advice->text, glimpse.seconds)};
            taken.push_back(place_label({canvas.size().x / 2, 150}, card_size(canvas, label),
                                        {vec2{14}, canvas.size() - 28.0f}, taken));
            draw_label_card(canvas, label, taken.back());
            teaches = false;
        }
        benday::Label label{.parts = prompt_for(frame.locale, state, seat, *names)};
        label.scale = prompts_.at(seat).scale_for(
            label.parts.empty() ? "" : label.parts.front().text, glimpse.seconds);
        if (label.parts.empty()) {
            continue;
        }
        if (has_company) {
            label.parts.insert(label.parts.begin(), {.text = seat_name(frame, seat)});
            label.fill = mix(palette::seats.at(seat), palette::white, 0.55f);
        }
        const vec2 size = card_size(canvas, label);
        foot.y -= size.y + 6;
        taken.push_back({{std::max(foot.x, reach - size.x), foot.y}, size});
        draw_label_card(canvas, label, taken.back());
    }
}

} // namespace oddjobs::sundae_drive
