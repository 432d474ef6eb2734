#include "oddjobs/jobs/sundae_drive/view/hud/counter_panel.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/sales.hpp"
#include "oddjobs/jobs/sundae_drive/rules/tower.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/ticket.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/treat_drawing.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;
using benday::Canvas;
using benday::Frame;
using benday::Rect;

// In the units of the counter's art, from the panel's top left corner.
constexpr float pitch = 84;
constexpr float first_x = 62;
constexpr float nozzles_y = 82;
constexpr float tips_y = 262;
constexpr float panel_height = 280;

constexpr int moment_ticks = 48;

float x_of(float place) {
    return first_x + pitch * place;
}

float panel_width(const State& state) {
    return x_of(counters_end(state)) + 62;
}

void draw_pointer(const Frame& frame, vec2 at, float tilt, int seat) {
    const float bob = 5 * std::sin(9 * frame.scene.seconds);
    const Canvas::Scope placed =
        frame.canvas.place({.at = at + turned({0, bob}, tilt), .tilt = tilt});
    frame.canvas.shape({{0, -15}, {15, 8}, {-15, 8}},
                       {.fill = palette::seats.at(seat), .shadow = 0});
}

void draw_gull(Canvas& canvas, const Gull& gull, float blend) {
    const float ticks = static_cast<float>(gull.ticks) + blend;
    const float dive = benday::ease_in_out(ticks / Gull::dive_ticks);
    const float leaving =
        benday::ease_in_out((ticks - Gull::dive_ticks - Gull::peck_ticks + 8) / 8);
    const float x = x_of(gull.place);
    canvas.fill({{x - 36, nozzles_y}, {72, tips_y - nozzles_y}},
                with_opacity(palette::red, dive < 1 ? 0.15f + 0.15f * dive : 0.45f));
    const float peck = dive < 1 ? 0 : 16 * std::abs(std::sin(0.4f * ticks));
    draw_counter_art(canvas, gull.ticks / 7 % 2 == 0 ? "gull_up" : "gull_down",
                     {x, glm::mix(-90.0f, 150.0f, dive * (1 - leaving)) + peck});
}

/// The seats' own customers first, and then whoever is next.
void draw_tickets(const Frame& frame, const State& state, vec2 corner) {
    std::vector<std::pair<const Customer*, int>> slips;
    for (const Customer& customer : state.customers) {
        const auto server = std::ranges::find_if(state.hands, [&](const Hand& hand) {
            return hand.is_at_counter && hand.target == customer.id;
        });
        if (is_asking_truck(customer)) {
            slips.emplace_back(&customer, server == state.hands.end()
                                              ? nobody
                                              : static_cast<int>(server - state.hands.begin()));
        }
    }
    std::ranges::sort(slips, {}, [](const auto& slip) {
        return std::pair(slip.second == nobody ? benday::most_seats : slip.second,
                         slip.first->ticket);
    });
    for (const auto& [customer, seat] : slips) {
        const float scale = seat == nobody ? 0.86f : 1;
        const Canvas::Scope placed =
            frame.canvas.place({.at = corner + vec2{0, (1 - scale) * ticket_size.y},
                                .tilt = customer->id % 2 == 0 ? -1.0f : 1.0f,
                                .scale = scale});
        draw_ticket(frame, state, *customer, seat);
        corner.x += ticket_size.x + 10;
    }
}

std::string_view word_for(Happening what) {
    switch (what) {
    case Happening::dropped:
        return "SUNDAE_BURST_DROPPED";
    case Happening::ate:
        return "SUNDAE_BURST_ATE";
    case Happening::gull_stole:
        return "SUNDAE_BURST_GULL";
    case Happening::streak_grew:
        return "SUNDAE_BURST_QUICK";
    case Happening::wrong_flavour:
        return "SUNDAE_BURST_WRONG";
    default:
        return "";
    }
}

} // namespace

std::optional<int> next_place(const State& state, const Hand& hand,
                              std::span<const Dispenser> row) {
    const Customer* customer = find_customer(state, hand.target);
    const std::optional<Treat> rest =
        customer != nullptr ? hand.cone.treat.rest_of(customer->order) : std::nullopt;
    if (!rest || is_order_unspoken(state, *customer)) {
        return std::nullopt;
    }
    return next_dispenser(row, *rest);
}

void CounterPanel::advance(const State& state, benday::SeatSet people) {
    constexpr float small = 0.55f;
    bool is_wanted = false;
    bool has_server = false;
    bool has_thrower = false;
    for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
        const Hand& hand = state.hands[seat];
        vec2& places = places_.at(seat);
        places = {std::abs(hand.cone.place - places.y) > 0.5f ? hand.cone.place : places.y,
                  hand.cone.place};
        const bool is_own = people[seat] && !is_minding_tower(state, seat);
        has_server = has_server || (people[seat] && hand.is_at_counter);
        has_thrower =
            has_thrower || (people[seat] && (hand.is_on_roof() || is_on_foot(state, seat)));
        is_wanted = is_wanted || (hand.is_at_counter && (is_own || hand.target != nobody));
    }
    const bool has_trade = std::ranges::any_of(state.customers, is_calling_at_truck);
    const int driver = seat_at(state, Post::wheel);
    // Someone on the roof or on foot needs the street more than the sight of bots at work.
    const bool is_serving = (has_server || !has_thrower) && is_parked(state) &&
                            (has_trade || driver == nobody || state.hands[driver].is_at_counter);
    ease(risen_,
         is_wanted && !state.ticks_closed && state.navigation.open_ticks == 0 &&
                 state.truck.gazing_ticks == 0
             ? 1
             : 0,
         0.07f);
    ease(size_, is_serving || (!is_wanted && size_ > 0.9f) ? 1 : small, 0.08f);
    for (Moment& moment : moments_) {
        ++moment.age;
    }
    std::erase_if(moments_, [](const Moment& moment) { return moment.age > moment_ticks; });
}

void CounterPanel::react(const State& state, const Event& event) {
    const Hand& hand = state.hands.at(event.seat);
    const bool is_at_end =
        event.what == Happening::streak_grew || event.what == Happening::wrong_flavour;
    if (hand.is_at_counter && (!word_for(event.what).empty() || event.what == Happening::scooped)) {
        moments_.push_back({event, is_at_end ? counters_end(state) - 0.3f : hand.cone.place});
    }
}

bool CounterPanel::is_up() const {
    return risen_ > 0.5f && size_ > 0.8f;
}

void CounterPanel::draw(const Frame& frame, const State& state, const CustomersView& customers,
                        std::vector<Rect>& taken) {
    constexpr float margin = 14;
    constexpr float largest = 0.86f;
    Canvas& canvas = frame.canvas;
    zones_ = {};
    if (risen_ < 0.02f) {
        return;
    }
    const float tickets = 2 * (ticket_size.x + 10);
    const float width = panel_width(state);
    const float scale = std::min(largest, (canvas.size().x - tickets - 3 * margin) / width);
    const vec2 whole{width * scale + margin + tickets,
                     std::max(panel_height * scale, ticket_size.y)};

    // At full size it is in the middle. While small it keeps to the right, clear of the truck.
    const float fullness = glm::smoothstep(0.55f, 1.0f, size_);
    const float left = glm::mix(canvas.size().x - margin - width * scale * size_,
                                (canvas.size().x - whole.x) / 2, fullness);
    const vec2 corner{left, canvas.size().y - (whole.y * size_ + margin) * risen_};
    taken.push_back({corner, whole * size_ + margin});
    const Canvas::Scope placed = canvas.place({.at = corner, .scale = size_});
    if (fullness > 0.5f) {
        draw_tickets(frame, state, {width * scale + margin, whole.y - ticket_size.y});
    }

    const Canvas::Scope scaled =
        canvas.place({.at = {0, whole.y - panel_height * scale}, .scale = scale});
    canvas.card(
        {.size = {width, panel_height}},
        {.fill = benday::rgb(0xe9fbf4), .border = 4, .corner = 8, .dots = benday::rgb(0xd2f2e6)});
    canvas.fill({{3, panel_height - 30}, {width - 6, 27}}, benday::rgb(0xffb8d2));
    const std::vector<Dispenser> row = dispensers_of(state);
    draw_dispensers(frame, state, row);
    const auto first = std::ranges::find_if(state.customers, is_asking_truck);
    if (first != state.customers.end()) {
        draw_counter_art(canvas, "reach", {width - 62, tips_y - 30}, customers.skin_of(*first));
    }
    draw_cones(frame, state);
    if (state.gull) {
        draw_gull(canvas, *state.gull, frame.blend);
    }
    for (const Moment& moment : moments_) {
        draw_moment(frame, state, moment);
    }
}

void CounterPanel::draw_dispensers(const Frame& frame, const State& state,
                                   std::span<const Dispenser> row) const {
    Canvas& canvas = frame.canvas;
    for (int index = 0; index < std::ssize(row); ++index) {
        const Dispenser& dispenser = row[index];
        const auto place = static_cast<float>(index);
        const bool is_pouring = std::ranges::any_of(moments_, [&](const Moment& moment) {
            return moment.event.what == Happening::scooped && moment.age < 7 &&
                   moment.event.flavour == dispenser.flavour;
        });
        const vec2 at{x_of(place), nozzles_y - 10 + (is_pouring ? 7 : 0)};
        for (int seat = 0; seat < std::ssize(state.hands); ++seat) {
            const Hand& hand = state.hands[seat];
            if (hand.is_at_counter && !hand.is_juggling &&
                std::abs(hand.cone.place - place) < 0.5f) {
                canvas.fill({{at.x - 30, nozzles_y - 20}, {60, tips_y - nozzles_y + 8}},
                            with_opacity(palette::seats.at(seat), 0.16f));
            }
        }
        if (dispenser.flavour == nobody) {
            draw_counter_art(canvas, "shaker", at);
            canvas.icon(topping_icon(dispenser.topping), at - vec2{0, 36}, 32);
            continue;
        }
        const Flavour& tub = state.progress.flavours.at(dispenser.flavour);
        draw_counter_art(canvas, tub.stock > 0 ? "tub" : "tub_empty", at, tub.colour);
        {
            const Canvas::Scope enlarged = canvas.place({.at = at - vec2{12, 36}, .scale = 1.4f});
            draw_counter_art(canvas, "mark_" + std::to_string(dispenser.flavour), {});
        }
        canvas.text(std::to_string(tub.stock), at + vec2{17, -34}, Align::centre,
                    benday::outlined(22));
    }
    for (int seat = 0; seat < std::ssize(state.hands) && frame.teaches; ++seat) {
        if (const std::optional<int> next =
                frame.people.at(seat) ? next_place(state, state.hands[seat], row) : std::nullopt) {
            const bool is_done = *next == std::ssize(row);
            draw_pointer(frame, {x_of(static_cast<float>(*next)), is_done ? 150 : nozzles_y + 14},
                         is_done ? 90 : 0, seat);
        }
    }
}

void CounterPanel::draw_cones(const Frame& frame, const State& state) {
    Canvas& canvas = frame.canvas;
    for (int seat = static_cast<int>(state.hands.size()) - 1; seat >= 0; --seat) {
        const Hand& hand = state.hands[seat];
        if (!hand.is_at_counter || hand.is_juggling) {
            continue;
        }
        // A fresh cone comes up from under the counter, and a teetering one trembles.
        const float sunk = hand.cone.treat.scoops.empty()
                               ? std::min(static_cast<float>(hand.busy_ticks), 12.0f)
                               : 0;
        const float tremble =
            hand.cone.ticks_teetering > 0 ? 2.5f * std::sin(70 * frame.scene.seconds) : 0;
        const vec2 tip{x_of(glm::mix(places_.at(seat).x, places_.at(seat).y, frame.blend)) +
                           tremble,
                       tips_y + sunk};
        zones_.at(seat) =
            canvas.pixels_of({{tip.x - 0.4f * pitch, -110}, {0.8f * pitch, panel_height + 170}});
        const Canvas::Scope placed = canvas.place({.at = tip, .tilt = 5 * hand.cone.lean});
        draw_treat(canvas, state.progress, hand.cone.treat, hand.cone.lean);
        canvas.shape({{-21, -56}, {21, -56}, {16, -40}, {-16, -40}},
                     {.fill = palette::seats.at(seat), .border = 2.5f, .shadow = 0});
        draw_counter_art(canvas, "mitten", {}, palette::seats.at(seat));
    }
}

void CounterPanel::draw_moment(const Frame& frame, const State& state, const Moment& moment) {
    constexpr float falling_ticks = 14;
    Canvas& canvas = frame.canvas;
    const float ticks = static_cast<float>(moment.age) + frame.blend;
    const float life = ticks / moment_ticks;
    const float x = x_of(moment.place);
    if (moment.event.what == Happening::dropped) {
        const float fall = std::min(ticks / falling_ticks, 1.0f);
        draw_counter_art(canvas, fall < 1 ? "scoop" : "splat",
                         {x + static_cast<float>(moment.event.amount) * (30 + 50 * fall),
                          glm::mix(130.0f, tips_y, fall * fall)},
                         state.progress.flavours.at(moment.event.flavour).colour);
    }
    if (const std::string_view word = word_for(moment.event.what); !word.empty()) {
        const Canvas::Scope placed = canvas.place(
            {.at = {x, -12},
             .tilt = -6,
             .scale = benday::overshoot(6 * life) * benday::ease_in_out(6 * (1 - life))});
        draw_burst(canvas, frame.locale.text(word),
                   moment.event.what == Happening::streak_grew ? palette::mint : palette::orange,
                   26);
    }
}

std::optional<Rect> CounterPanel::zone_of(int seat) const {
    return zones_.at(seat);
}

} // namespace oddjobs::sundae_drive
