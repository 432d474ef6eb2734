#include "oddjobs/jobs/sundae_drive/view/prompts.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/walking.hpp"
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

std::string choosing_keys(const ButtonNames& names) {
    return names[Button::prev] + " " + names[Button::next];
}

bool has_scoop(const State& state, int flavour) {
    return state.progress.flavours.at(flavour).stock > 0;
}

/// Someone whose favourite has sold out makes do with any other.
bool can_please(const State& state, int seat, const Customer& customer) {
    const int flavour = state.hands[seat].flavour;
    return has_scoop(state, flavour) &&
           (flavour == customer.favourite || !has_scoop(state, customer.favourite));
}

LabelPart serving_prompt(const Locale& locale, const State& state, int seat,
                         const Customer& customer, const ButtonNames& names) {
    if (std::ranges::max(state.progress.flavours, {}, &Flavour::stock).stock == 0) {
        return {.icon = "depot", .text = locale.text("SUNDAE_PROMPT_SOLD_OUT")};
    }
    if (!can_please(state, seat, customer)) {
        const bool is_left = has_scoop(state, customer.favourite);
        return {.key = choosing_keys(names),
                .text = locale.text(is_left ? "SUNDAE_PROMPT_CHOOSE" : "SUNDAE_PROMPT_OTHER")};
    }
    const bool throws = seat >= first_roof_seat;
    return {.key = names[Button::use],
            .text = locale.text(throws ? "SUNDAE_CONTROL_THROW" : "SUNDAE_CONTROL_SERVE"),
            .faint = state.hands[seat].busy_ticks > 0};
}

/// A prompt points at the feet of whom it is about, since their bubble is over their head.
vec3 subject_of(const State& state, int seat) {
    const Customer* target = find_customer(state, state.hands[seat].target);
    return benday::raised(target != nullptr ? target->position : driver_pose(state).position);
}

/// A row on a card that hangs under a point, as near as there is room.
void draw_card(Canvas& canvas, const benday::Label& label, vec2 under, std::vector<Rect>& taken) {
    constexpr float padding = 10;
    const vec2 size{std::round(row_width(canvas, label.parts)) + 2 * padding, 35};
    const Rect card =
        place_label(under + vec2{0, size.y + 20}, size, {vec2{14}, canvas.size() - 28.0f}, taken);
    taken.push_back(card);
    const Canvas::Scope grown = canvas.place({.at = card.centre(), .scale = label.scale});
    canvas.card(benday::centred({}, size), {.fill = label.fill, .shadow = 3});
    draw_row(canvas, label.parts, {padding - size.x / 2, 0});
}

} // namespace

std::vector<LabelPart> prompt_for(const Locale& locale, const State& state, int seat,
                                  const ButtonNames& names) {
    std::vector<LabelPart> parts;
    const Hand& hand = state.hands.at(seat);
    const Customer* target = find_customer(state, hand.target);
    const bool can_restock = is_at_depot(state) && restock_scoops(state) > 0;
    if (can_restock && (target == nullptr || !has_scoop(state, hand.flavour))) {
        parts.push_back(
            {.key = names[Button::use],
             .text = locale.text("SUNDAE_PROMPT_RESTOCK", {{"MONEY", restock_cost(state)}})});
    } else if (target != nullptr) {
        parts.push_back(serving_prompt(locale, state, seat, *target, names));
    }
    if (seat != driver_seat) {
        return parts;
    }
    if (may_step_in(state)) {
        parts.push_back(
            {.key = names[Button::special], .text = locale.text("SUNDAE_PROMPT_STEP_IN")});
    } else if (state.truck.is_stuck) {
        parts.push_back(
            {.key = names[Button::special], .text = locale.text("SUNDAE_PROMPT_RESET")});
    }
    return parts;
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

void Prompts::advance(const State& state, const Step& step) {
    constexpr float under_way = 4;
    has_driven_ = has_driven_ || std::abs(state.truck.body.speed()) > under_way;
    ticks_since_new_seller_ += step.has_ticked ? 1 : 0;
}

void Prompts::react(const Event& event) {
    if (event.what == Happening::served && !have_sold_.test(event.seat)) {
        have_sold_.set(event.seat);
        ticks_since_new_seller_ = 0;
    }
}

std::optional<LabelPart> Prompts::lesson(const benday::Frame& frame, const State& state, int seat,
                                         const ButtonNames& names) const {
    constexpr int last_word_ticks = benday::to_ticks(6);
    constexpr float worth_a_stop = 16;
    const auto say = [&](const std::string& key, const std::string& icon, std::string_view text) {
        return LabelPart{.key = key, .icon = icon, .text = frame.locale.text(text)};
    };
    const Customer* target = find_customer(state, state.hands.at(seat).target);

    // A person at the hatch may well be quicker than the driver, whose part is then done too.
    const bool has_mate_sold =
        seat == driver_seat && frame.people[hatch_seat] && have_sold_.test(hatch_seat);
    if (have_sold_.test(seat) || has_mate_sold) {
        if (ticks_since_new_seller_ < last_word_ticks && target == nullptr) {
            return say("", "coin", "SUNDAE_LESSON_DONE");
        }
        return std::nullopt;
    }
    if (target != nullptr) {
        return can_please(state, seat, *target)
                   ? say(names[Button::use], "", "SUNDAE_LESSON_SERVE")
                   : say(choosing_keys(names), "", "SUNDAE_LESSON_CHOOSE");
    }
    if (seat != driver_seat || state.walker) {
        return say("", "sundae", "SUNDAE_LESSON_FIND");
    }
    const auto is_on_the_way = [](const Customer& customer) {
        return customer.doing == Doing::coming || is_in_queue(customer);
    };
    if (std::ranges::any_of(state.customers, is_on_the_way)) {
        const bool is_parked = benday::within(state.truck.body.velocity, {}, 0.5f);
        return say("", "brake", is_parked ? "SUNDAE_LESSON_WAIT" : "SUNDAE_LESSON_STOP");
    }
    if (!has_driven_) {
        return say(names.stick, "", "SUNDAE_LESSON_DRIVE");
    }
    if (!state.truck.plays_jingle) {
        return say(names[Button::attack], "", "SUNDAE_LESSON_JINGLE");
    }
    const bool is_wanted = std::ranges::any_of(state.customers, [&](const Customer& customer) {
        return customer.wants &&
               benday::within(customer.position, state.truck.body.position, worth_a_stop);
    });
    return is_wanted ? say("", "brake", "SUNDAE_LESSON_STOP")
                     : say("", "sundae", "SUNDAE_LESSON_FIND");
}

void Prompts::draw(const benday::Frame& frame, const Glimpse& glimpse, std::vector<Rect>& taken) {
    Canvas& canvas = frame.canvas;
    const State& state = glimpse.state;
    const bool has_company =
        std::ranges::count_if(frame.people, [](const auto& one) { return one.has_value(); }) > 1;
    // The first lesson would lie under the shout that starts the drive.
    bool teaches = frame.teaches && state.tick >= benday::to_ticks(0.75f);
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        const std::optional<ButtonNames>& names = frame.people.at(seat);
        if (!names) {
            continue;
        }
        const auto advice = teaches ? lesson(frame, state, seat, *names) : std::nullopt;
        teaches = false;
        if (advice) {
            const float scale = lesson_.scale_for(advice->text, glimpse.seconds);
            const vec2 in_the_sky{canvas.size().x / 2, 110};
            draw_card(canvas, {{*advice}, palette::mint, scale}, in_the_sky, taken);
        }
        // A lesson about a customer says all that the prompt would.
        if (advice && state.hands[seat].target != nobody) {
            continue;
        }
        benday::Label label{.parts = prompt_for(frame.locale, state, seat, *names)};
        const std::string words = label.parts.empty() ? "" : label.parts.front().text;
        label.scale = prompts_.at(seat).scale_for(words, glimpse.seconds);
        if (label.parts.empty()) {
            continue;
        }
        if (has_company) {
            label.parts.insert(label.parts.begin(), {.text = seat_name(frame.locale, seat)});
            label.fill = mix(palette::seats.at(seat), palette::white, 0.55f);
        }
        draw_card(canvas, label, canvas.project(glimpse.viewport, subject_of(state, seat)), taken);
    }
}

} // namespace oddjobs::sundae_drive
