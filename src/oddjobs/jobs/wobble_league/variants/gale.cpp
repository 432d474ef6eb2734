#include "benday/core/clock.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/wind.hpp"
#include "oddjobs/jobs/wobble_league/variants/variants.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

using benday::seconds_per_tick;
using benday::to_ticks;

constexpr float animal_drift = 2.2f; ///< Metres a second, in a full gust.
constexpr float streak_speed = 17;   ///< Metres a second.

/// Lulls and gusts take turns. In a lull the wind swings round, which warns of the next gust.
struct Wind {
    benday::Random random{"", "gale"};
    vec2 direction{1, 0};
    vec2 next_direction{1, 0};
    float strength = 0; ///< From 0 to 1.
    bool is_gusting = false;
    int ticks_left = 0; ///< Of the gust or the lull.
    float blown = 0;    ///< The metres that the air has moved in this gust.

    vec2 force() const {
        return direction * strength;
    }

    BENDAY_FIELDS(random, direction, next_direction, strength, is_gusting, ticks_left, blown);
};

/// The next gust comes from at least a right angle away, so that no team has the wind for long.
void start_lull(Wind& wind) {
    const float back = wind.random.uniform(0.2f, 2);
    const float side = wind.random.percent(50) ? 1 : -1;
    wind.next_direction =
        glm::normalize(benday::right_of(wind.direction) * side - wind.direction * back);
    wind.is_gusting = false;
    wind.ticks_left = wind.random.between(to_ticks(2), to_ticks(3));
}

void start_gust(Wind& wind) {
    wind.is_gusting = true;
    wind.ticks_left = wind.random.between(to_ticks(3), to_ticks(5));
    wind.blown = 0;
}

void change_wind(Wind& wind) {
    constexpr float swell_per_tick = 1.0f / 40;
    constexpr float swing_per_tick = 0.12f;
    if (--wind.ticks_left <= 0) {
        (wind.is_gusting ? start_lull : start_gust)(wind);
    }
    const float change = wind.is_gusting ? swell_per_tick : -swell_per_tick;
    wind.strength = std::clamp(wind.strength + change, 0.0f, 1.0f);
    if (wind.strength == 0) {
        wind.direction =
            glm::normalize(glm::mix(wind.direction, wind.next_direction, swing_per_tick));
    } else {
        wind.blown += streak_speed * seconds_per_tick;
    }
}

/// A striped wind sock on a dial, which points as the wind does on screen and fills in a gust.
void draw_sock(const benday::Frame& frame, const Wind& wind) {
    constexpr int stripes = 5;
    constexpr float dial = 96;
    constexpr float stripe_length = 14;
    benday::Canvas& canvas = frame.canvas;
    const benday::Canvas::Scope corner = canvas.place({.at = {canvas.size().x - 68, 128}});
    canvas.card(benday::centred({}, vec2{dial}),
                {.fill = wind.is_gusting ? palette::yellow : palette::paper,
                 .shadow = 4,
                 .corner = dial / 2,
                 .see_through = true});
    const float heading = glm::degrees(std::atan2(wind.direction.y, wind.direction.x));
    const benday::Canvas::Scope turned =
        canvas.place({.tilt = heading, .scale = 0.75f + 0.25f * wind.strength});
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const auto along = static_cast<float>(stripe);
        const float flutter = frame.shake ? std::sin(1.1f * wind.blown - along) * wind.strength : 0;
        const benday::Canvas::Scope placed = canvas.place(
            {.at = {stripe_length * (along - stripes / 2.0f), 0.7f * along * flutter}});
        const float mouth = 19 - 3 * along;
        const float tail = mouth - 3;
        canvas.shape(
            {{0, -mouth}, {stripe_length, -tail}, {stripe_length, tail}, {0, mouth}},
            {.fill = stripe % 2 == 0 ? palette::orange : palette::white, .border = 2, .shadow = 0});
    }
}

/// Gusts from ever new directions push the animals and the balls about.
class Gale : public benday::StatefulVariant<State, Wind> {
public:
    void start(State& /*state*/, const benday::Options& options) override {
        own().random = {options.seed, "gale", options.attempt.value_or(0)};
        start_lull(own());
    }

    void before_tick(State& state, std::span<const benday::Input> /*inputs*/) override {
        if (state.tempo.has_stepped) {
            change_wind(own());
            state.conditions.wind = own().force() * animal_drift;
        }
    }

    void draw(const State& state, const benday::Frame& frame) const override {
        if (state.is_over) {
            return;
        }
        art::add_wind(frame.scene, streak_,
                      {.half_size = half_pitch,
                       .direction = own().direction,
                       .strength = own().strength,
                       .blown = own().blown + frame.blend * streak_speed * seconds_per_tick});
        if (frame.hud) {
            draw_sock(frame, own());
        }
    }

private:
    benday::MeshRef streak_ = art::make_wind_streak();
};

} // namespace

std::unique_ptr<Twist> make_gale() {
    return std::make_unique<Gale>();
}

} // namespace oddjobs::wobble_league
