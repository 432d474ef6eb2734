#include "oddjobs/jobs/wobble_league/view/effects.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/modelling.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

constexpr int ripple_ticks = 20;
constexpr std::array<std::string_view, 3> knock_words{"WOBBLE_BONK", "WOBBLE_POW", "WOBBLE_THWACK"};

} // namespace

Effects::Effects(const Field& field)
    : field_(field), random_("wobble-league", "effects"),
      particles_(benday::Random("wobble-league", "particles")) {}

void Effects::advance(std::span<const Event> events) {
    ++ticks_;
    jolt_.advance();
    particles_.advance();
    words_.advance();
    for (Ripple& ripple : ripples_) {
        ++ripple.age;
    }
    std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.age >= ripple_ticks; });
    for (benday::Splash& splash : splashes_) {
        splash.seconds_left -= benday::seconds_per_tick;
    }
    std::erase_if(splashes_, [](const benday::Splash& splash) { return splash.seconds_left <= 0; });
    for (const Event& event : events) {
        answer(event);
    }
    if (!field_.is_over) {
        add_trails();
        add_wakes();
    }
}

Colour Effects::spray_of(int team) const {
    return !field_.is_playing(Sport::paint_ball) ? palette::paper : team_colour(team);
}

void Effects::add_trails() {
    for (const Animal& animal : field_.animals) {
        if (animal.dash > 0 && ticks_ % 2 == 0) {
            particles_.add({.at = field_.centre_of(animal) - raised(animal.facing, 0.3f),
                            .colour = spray_of(field_.paint_of(animal)),
                            .count = 1,
                            .radius = 0.3f,
                            .scatter = 0.8f,
                            .seconds = 0.35f});
        }
        if (animal.swing > 0 && animal.swing < swing_ticks - 6) {
            particles_.add({.at = field_.head_of(animal),
                            .colour = spray_of(field_.paint_of(animal)),
                            .count = 1,
                            .radius = 0.15f,
                            .scatter = 0.3f,
                            .seconds = 0.25f});
        }
        const bool is_dripping =
            field_.is_playing(Sport::paint_ball) && field_.paint_of(animal) != animal.team;
        if (is_dripping && ticks_ % 4 == 0) {
            particles_.add({.at = field_.centre_of(animal) + up * 0.7f,
                            .colour = team_colour(field_.paint_of(animal)),
                            .count = 1,
                            .radius = 0.2f,
                            .velocity = field_.world.velocity(animal.body) * 0.7f + up * 2.0f,
                            .gravity = 16,
                            .seconds = 0.45f});
        }
    }
}

void Effects::add_wakes() {
    constexpr int between_strokes = 32;
    for (std::size_t seat = 0; seat < field_.animals.size(); ++seat) {
        const Animal& animal = field_.animals[seat];
        const bool is_paddling =
            animal.is_afloat && glm::length(field_.world.velocity(animal.body)) > 1;
        if (is_paddling && (ticks_ + 8 * seat) % between_strokes == 0) {
            splashes_.push_back({field_.centre_of(animal), 0.85f * benday::Water{}.splash_seconds});
        }
    }
}

void Effects::puff_smoke(vec3 at) {
    particles_.add({.at = at,
                    .count = 1,
                    .radius = 0.26f,
                    .velocity = up * 1.6f,
                    .scatter = 0.2f,
                    .seconds = 0.7f});
}

void Effects::answer(const Event& event) {
    switch (event.what) {
    case Happening::jumped:
    case Happening::dropped_in:
        particles_.add(
            {.at = event.at - up * body_radius, .count = 3, .radius = 0.2f, .seconds = 0.3f});
        break;
    case Happening::landed:
        particles_.add({.at = event.at,
                        .colour = spray_of(field_.paint_of(field_.animals.at(event.seat))),
                        .count = 6,
                        .radius = 0.17f,
                        .velocity = up * 4.0f,
                        .scatter = 4,
                        .gravity = 22,
                        .seconds = 0.42f});
        break;
    case Happening::flap_burst:
    case Happening::bumped:
        particles_.add({.at = event.at, .count = 4, .scatter = 3, .seconds = 0.3f});
        break;
    case Happening::knocked:
    case Happening::ball_struck:
        answer_hit(event);
        break;
    case Happening::plunged:
        splashes_.push_back({event.at, benday::Water{}.splash_seconds});
        particles_.add({.at = event.at,
                        .colour = palette::glass,
                        .count = static_cast<int>(9 * event.force),
                        .radius = 0.2f,
                        .velocity = up * 6.0f,
                        .scatter = 3,
                        .gravity = 22});
        break;
    case Happening::found:
        throw_confetti(event.at);
        throw_confetti(event.at + up);
        break;
    case Happening::goal:
        jolt_.start(0.3f);
        ripples_.push_back({event.at, 2});
        throw_confetti(event.at);
        throw_confetti(event.at + up);
        break;
    case Happening::ring_out:
        say("WOBBLE_OUT", team_colour(event.team), event.at + up * 2.0f);
        throw_confetti(event.at);
        break;
    default:
        break;
    }
}

void Effects::answer_hit(const Event& event) {
    const bool is_knock = event.what == Happening::knocked;
    ripples_.push_back({event.at, std::min(event.force, 1.4f)});
    particles_.add({.at = event.at,
                    .colour = !field_.is_playing(Sport::paint_ball) ? palette::yellow
                                                                    : team_colour(event.team),
                    .count = is_knock ? 7 : 4,
                    .radius = 0.16f,
                    .scatter = 7,
                    .gravity = 12,
                    .seconds = 0.35f});
    if (is_knock) {
        jolt_.start(0.12f * event.force);
        const bool is_splat = field_.is_playing(Sport::paint_ball) && event.team != nobody;
        say(is_splat ? "WOBBLE_SPLAT" : random_.pick(knock_words), palette::yellow,
            event.at + up * 3.2f);
    }
}

void Effects::say(std::string_view key, Colour colour, vec3 at) {
    words_.add({.key = key, .colour = colour, .at = at, .tilt = random_.uniform(-12, 12)});
}

void Effects::throw_confetti(vec3 at) {
    for (const Colour colour : art::material::petals) {
        particles_.add({.at = at,
                        .colour = colour,
                        .count = 2,
                        .radius = 0.11f,
                        .velocity = up * 6.0f,
                        .scatter = 4,
                        .gravity = 11,
                        .seconds = 1.3f});
    }
}

void Effects::draw(const benday::Frame& frame) const {
    particles_.draw(frame.scene, frame.blend);
    frame.scene.splashes = splashes_;
    for (const Ripple& ripple : ripples_) {
        const float life = (static_cast<float>(ripple.age) + frame.blend) / ripple_ticks;
        const float spread = 1 - (1 - life) * (1 - life);
        frame.scene.ripples.push_back({.centre = ripple.at,
                                       .radius = 1 + 2.2f * ripple.force * spread,
                                       .strength = 0.22f * (1 - life)});
    }
}

void Effects::draw_words(const benday::Frame& frame, const benday::Viewport& viewport) const {
    words_.draw(frame, viewport);
}

const benday::Jolt& Effects::jolt() const {
    return jolt_;
}

} // namespace oddjobs::wobble_league
