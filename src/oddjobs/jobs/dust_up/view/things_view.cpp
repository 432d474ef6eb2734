#include "oddjobs/jobs/dust_up/view/things_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/rules/fight.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"
#include "oddjobs/jobs/dust_up/view/gauges.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

constexpr int thing_radius = 2400;
constexpr benday::Outline reach_outline{palette::white, 9};
constexpr int falling_ticks = 12;
constexpr float fallen_tilt = 68;

constexpr std::array<std::string_view, full_health + 1> stages{"health-0", "health-1", "health-2",
                                                               "health-3"};
constexpr std::array petals{benday::rgb(0xff8fc4), palette::yellow, palette::glass};

/// The centimetres from each kind's foot to its top, while it is whole.
constexpr std::array<float, kinds.size()> heights{140, 103, 118, 112, 96,  102, 96,
                                                  170, 168, 96,  100, 133, 126, 170,
                                                  104, 117, 138, 188, 154, 128, 81};

float height_of(Kind kind) {
    return heights.at(static_cast<std::size_t>(kind));
}

/// Clean things glint now and then, and flies circle broken ones.
void draw_aura(const Brush& brush, const Thing& thing, float seconds) {
    const float top = height_of(thing.kind);
    if (thing.owner == Side::tidy) {
        const float glint = benday::hop(std::fmod(seconds, 2.6f) / 0.7f);
        if (glint > 0) {
            brush.draw("bits", "sparkle", palette::white,
                       {.at = {40, -0.8f * top}, .tilt = 40 * seconds, .scale = 1.2f * glint});
        }
        return;
    }
    for (const float way : {-1.0f, 1.0f}) {
        const vec2 loop{way * 42 * std::sin(2.3f * seconds + way),
                        14 * std::sin(5 * seconds * way)};
        brush.draw("bits", "fly", colour_of(Side::mess), {.at = loop - vec2{0, 0.5f * top + 40}});
    }
}

/// It flickers before it bursts.
void draw_bubble(const Brush& brush, const Thing& thing, float seconds) {
    constexpr int warning_ticks = 90;
    const bool is_dim = thing.bubble_ticks < warning_ticks && thing.bubble_ticks % 20 < 10;
    brush.draw("bits", "bubble", colour_of(thing.owner),
               {.at = {0, -0.42f * height_of(thing.kind)},
                .opacity = is_dim ? 0.4f : 1,
                .squeeze = 1 + 0.05f * std::sin(4 * seconds)});
}

void draw_steam(const Brush& brush, float seconds) {
    for (const float delay : {0.0f, 0.33f, 0.66f}) {
        const float life = std::fmod(1.6f * seconds + delay, 1.0f);
        brush.draw("bits", "puff", palette::white,
                   {.at = {24 + 30 * life, -120 - 70 * life}, .scale = 1.3f * benday::hop(life)});
    }
}

void draw_pet(const Brush& brush, const State& state, float seconds, benday::Outline outline) {
    const bool is_trotting = state.pet.rest_ticks == 0 && !state.winner;
    const float step = std::sin(15 * seconds);
    const Canvas::Scope turned =
        brush.canvas.place({.at = {0, is_trotting ? -5 * std::abs(step) : 0},
                            .tilt = is_trotting ? 0 : 7 * step,
                            .squeeze = static_cast<float>(state.pet.direction)});
    brush.draw("pet", "paw", palette::ink, {.at = {-16, -18}, .tilt = 35 * step});
    brush.draw("pet", "paw", palette::ink, {.at = {18, -18}, .tilt = -35 * step});
    draw_thing(brush, Kind::pet, state.things.at(state.pet.thing).health, 0, outline);
}

/// A tall thing sways over the ground that it will hit, and then falls. A wet one shakes.
void draw_collapse(const Brush& brush, const Thing& thing, const Collapse& collapse,
                   float seconds) {
    const auto way = static_cast<float>(collapse.worker.direction);
    benday::Slant slant{.scale = 1.06f, .squeeze = 1 + 0.1f * std::sin(40 * seconds)};
    if (thing.facts().chain == Chain::topples) {
        const float fallen = 1 - share_of(collapse.ticks_left, falling_ticks);
        brush.draw("bits", "pool", palette::red, {.at = {130 * way, 0}, .opacity = 0.7f});
        slant = {.tilt =
                     way * glm::mix(12 + 7 * std::sin(26 * seconds), fallen_tilt, fallen * fallen)};
    }
    const Canvas::Scope placed = brush.canvas.place(slant);
    draw_thing(brush, thing.kind, 1, 0);
}

} // namespace

void draw_thing(const Brush& brush, Kind kind, int health, int index, benday::Outline outline) {
    const Colour colour = kind == Kind::plant ? petals.at(index % petals.size()) : palette::ink;
    brush.draw(facts_of(kind).name, stages.at(health), colour, outline);
}

ThingsView::ThingsView(const State& state) : state_(state), memories_(state.things.size()) {}

void ThingsView::advance(std::span<const Event> events, int ticks) {
    benday::ease_for_a_tick(afloat_, state_.conditions.is_weightless ? 1 : 0,
                            state_.conditions.is_weightless ? 0.3f : 0.04f);
    for (const Event& event : events) {
        if (event.thing != nothing) {
            memories_.at(event.thing).touched_at = ticks;
        }
        if (event.what == Happening::toppled) {
            memories_.at(event.thing) = {ticks, ticks, event.count};
        }
    }
}

void ThingsView::draw(const Sight& sight, Moment moment, benday::SeatSet seats) const {
    const std::vector<bool> in_reach = things_in_reach(seats);
    const auto draw_at_place = [&](int index) {
        sight.at(state_.things.at(index).at, thing_radius,
                 [&] { draw_one(sight.brush, index, moment, in_reach.at(index)); });
    };
    for (int index = 0; index < std::ssize(state_.things); ++index) {
        if (index != state_.pet.thing) {
            draw_at_place(index);
        }
    }
    if (state_.pet.thing != nothing) {
        draw_at_place(state_.pet.thing);
    }
}

void ThingsView::draw_signs(const Sight& sight, Moment moment, benday::SeatSet seats) const {
    const Brush& brush = sight.brush;
    const std::vector<bool> in_reach = things_in_reach(seats);
    for (int index = 0; index < std::ssize(state_.things); ++index) {
        const Thing& thing = state_.things[index];
        sight.at(thing.at, thing_radius, [&] {
            const bool is_at_hand = in_reach.at(index);
            if (is_at_hand && effort_for(state_, thing) == Effort::rhythm) {
                const Canvas::Scope placed = brush.canvas.place({.at = {0, -125}});
                draw_beat(brush, state_, moment.blend);
            }
            const Canvas::Scope placed = brush.canvas.place({.at = {0, 20}});
            if (is_at_hand || (thing.health > 0 && thing.health < full_health)) {
                draw_gauge(brush, thing);
            } else {
                draw_worth(brush, state_, thing);
            }
        });
    }
}

std::vector<bool> ThingsView::things_in_reach(benday::SeatSet seats) const {
    std::vector<bool> in_reach(state_.things.size());
    for (int seat = 0; seat < state_.seats(); ++seat) {
        const Alien& alien = state_.aliens[seat];
        const int thing = thing_in_reach(state_, alien);
        if (seats[seat] && thing != nothing && !alien.is_down() &&
            !has_rival_in_reach(state_, alien)) {
            in_reach.at(thing) = true;
        }
    }
    return in_reach;
}

void ThingsView::draw_one(const Brush& brush, int index, Moment moment, bool is_outlined) const {
    const Thing& thing = state_.things.at(index);
    const Pantry& machine = state_.pantries.at(index_of(Side::tidy));
    const float seconds = moment.seconds() + 0.77f * static_cast<float>(index);
    draw_body(brush, index, moment, is_outlined ? reach_outline : benday::Outline{});
    draw_aura(brush, thing, seconds);
    if (index == machine.thing && machine.making_ticks > 0) {
        draw_steam(brush, seconds);
    }
    if (thing.is_bolted) {
        brush.draw("gadgets", "bolt");
    }
    if (thing.bubble_ticks > 0) {
        draw_bubble(brush, thing, seconds);
    }
}

void ThingsView::draw_body(const Brush& brush, int index, Moment moment,
                           benday::Outline outline) const {
    const Thing& thing = state_.things.at(index);
    const Memory& memory = memories_.at(index);
    const float seconds = moment.seconds() + 0.77f * static_cast<float>(index);
    const auto collapse = std::ranges::find(state_.collapses, index, &Collapse::thing);
    if (collapse != state_.collapses.end()) {
        draw_collapse(brush, thing, *collapse, seconds);
        return;
    }
    const float jolt = jolt_of(index, moment);
    const float lying = 1 - benday::overshoot((moment.since(memory.fell_at) - 20) / 16);
    const float afloat = thing.is_bolted ? 0 : afloat_;
    const Canvas::Scope jolted = brush.canvas.place(
        {.at = {0, -afloat * (34 + 14 * std::sin(1.6f * seconds))},
         .tilt = 5 * jolt + lying * fallen_tilt * static_cast<float>(memory.fell_toward) +
                 12 * afloat * std::sin(1.1f * seconds),
         .scale = 1 - 0.14f * jolt,
         .squeeze = 1 + 0.3f * jolt});
    if (thing.kind == Kind::pet) {
        draw_pet(brush, state_, seconds, outline);
    } else {
        draw_thing(brush, thing.kind, thing.health, index, outline);
    }
}

/// A thing shudders when it is touched, trembles under a heave, and nods to the beat if it has one.
float ThingsView::jolt_of(int index, Moment moment) const {
    const bool is_heaved = std::ranges::any_of(state_.aliens, [&](const Alien& alien) {
        return alien.act == Act::heaving && alien.target == index;
    });
    const bool has_beat = state_.things.at(index).facts().effort == Effort::rhythm;
    const float since = moment.since(memories_.at(index).touched_at);
    const float nod = 1 - share_of(std::abs(ticks_past_beat(state_)), 6);
    return std::cos(0.7f * since) * std::exp2(-since / 4) +
           (is_heaved ? 0.2f * std::sin(40 * moment.seconds()) : 0) + (has_beat ? 0.35f * nod : 0);
}

} // namespace oddjobs::dust_up
