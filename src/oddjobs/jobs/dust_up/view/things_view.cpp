#include "oddjobs/jobs/dust_up/view/things_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/rules/goodies.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

constexpr int thing_radius = 1400;
constexpr benday::Outline reach_outline{palette::white, 9};

constexpr std::array<std::string_view, full_health + 1> stages{"health-0", "health-1", "health-2",
                                                               "health-3"};
constexpr std::array petals{benday::rgb(0xff8fc4), palette::yellow, palette::glass};

/// In the order of the kinds.
constexpr std::array<float, kind_names.size()> heights{140, 96,  118, 112, 96,  102, 96,
                                                       168, 170, 100, 170, 188, 154, 128};

/// A pip for each point of health: a tidy sparkle, or a crumb of mess. The card has the colour of
/// the side whose meter the thing feeds.
void draw_gauge(const Brush& brush, const Thing& thing) {
    brush.draw("bits", "gauge", colour_of(thing.owner));
    for (int point = 0; point < full_health; ++point) {
        const bool is_there = point < thing.health;
        brush.draw("bits", is_there ? "sparkle" : "crumb", is_there ? palette::white : palette::ink,
                   {.at = {28 * (point - 1), 0}, .scale = is_there ? 0.85f : 0.7f});
    }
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

void draw_pickup(const Brush& brush, const Pickup& pickup, float seconds) {
    const float arrived = benday::overshoot(static_cast<float>(pickup.age) / arriving_ticks);
    const Side side = pickup.is_for(Side::tidy) ? Side::tidy : Side::mess;
    const bool is_for_all = pickup.is_for(rival_of(side));
    const Canvas::Scope placed =
        brush.canvas.place({.at = {0, -62 + 8 * std::sin(5 * seconds)}, .scale = arrived});
    brush.draw("bits", "halo", is_for_all ? palette::yellow : colour_of(side),
               {.tilt = 50 * seconds});
    brush.icon(goody_names.at(static_cast<std::size_t>(pickup.goody)), 66);
}

void draw_steam(const Brush& brush, float seconds) {
    for (const float delay : {0.0f, 0.33f, 0.66f}) {
        const float life = std::fmod(1.6f * seconds + delay, 1.0f);
        brush.draw("bits", "puff", palette::white,
                   {.at = {24 + 30 * life, -120 - 70 * life}, .scale = 1.3f * benday::hop(life)});
    }
}

} // namespace

void draw_thing(const Brush& brush, Kind kind, int health, int index, benday::Outline outline) {
    const Colour colour = kind == Kind::plant ? petals.at(index % petals.size()) : palette::ink;
    brush.draw(kind_names.at(static_cast<std::size_t>(kind)), stages.at(health), colour, outline);
}

float height_of(Kind kind) {
    return heights.at(static_cast<std::size_t>(kind));
}

ThingsView::ThingsView(const State& state)
    : state_(state), touched_at_(state.things.size(), long_ago) {}

void ThingsView::advance(std::span<const Event> events, int ticks) {
    for (const Event& event : events) {
        if (event.thing != nothing) {
            touched_at_.at(event.thing) = ticks;
        }
    }
}

void ThingsView::draw_things(const Sight& sight, Moment moment, int own_seat) const {
    const int in_reach = thing_in_reach(state_, state_.aliens.at(own_seat));
    for (int index = 0; index < std::ssize(state_.things); ++index) {
        sight.at(state_.things[index].at, thing_radius,
                 [&] { draw_one(sight.brush, index, moment, index == in_reach); });
    }
}

void ThingsView::draw_one(const Brush& brush, int index, Moment moment, bool is_in_reach) const {
    const Thing& thing = state_.things.at(index);
    const Pantry& machine = state_.pantries.at(index_of(Side::tidy));
    const bool is_brewing = index == machine.thing && machine.making_ticks > 0;
    const float seconds = moment.seconds() + 0.77f * static_cast<float>(index);
    const float since = moment.since(touched_at_.at(index));
    const float jolt =
        is_brewing ? 0.2f * std::sin(40 * seconds) : std::cos(0.7f * since) * std::exp2(-since / 4);
    {
        const Canvas::Scope jolted = brush.canvas.place(
            {.tilt = 5 * jolt, .scale = 1 - 0.14f * jolt, .squeeze = 1 + 0.3f * jolt});
        draw_thing(brush, thing.kind, thing.health, index,
                   is_in_reach ? reach_outline : benday::Outline{});
    }
    draw_aura(brush, thing, seconds);
    if (is_brewing) {
        draw_steam(brush, seconds);
    }
    if (thing.bubble_ticks > 0) {
        draw_bubble(brush, thing, seconds);
    }
    if (is_in_reach || (thing.health > 0 && thing.health < full_health)) {
        const Canvas::Scope placed = brush.canvas.place({.at = {0, 22}});
        draw_gauge(brush, thing);
    }
}

void ThingsView::draw_goodies(const Sight& sight, Moment moment) const {
    const float seconds = moment.seconds();
    for (const Pickup& pickup : state_.pickups) {
        sight.at(pickup.at, thing_radius, [&] { draw_pickup(sight.brush, pickup, seconds); });
    }
    for (const Whirl& whirl : state_.whirls) {
        const int age = state_.tuning.whirl_ticks - whirl.ticks_left;
        const auto step = static_cast<float>(state_.tuning.whirl_speed * whirl.direction);
        const benday::Slant spun{
            .tilt = 8 * std::sin(14 * seconds),
            .scale = benday::ease_in_out(static_cast<float>(std::min(age, whirl.ticks_left)) / 8),
            .squeeze = age % 8 < 4 ? 1.0f : -1.0f};
        const Colour colour = colour_of(state_.aliens.at(whirl.seat).side);
        sight.at(whirl.at, thing_radius, [&] { sight.brush.draw("bits", "whirl", colour, spun); },
                 {step * (moment.blend - 1), 0});
    }
}

} // namespace oddjobs::dust_up
