#include "oddjobs/jobs/sundae_drive/view/effects.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/jobs/sundae_drive/art/ice_cream_truck.hpp"
#include "oddjobs/jobs/sundae_drive/art/ice_creams.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Puff;
using benday::raised;
using benday::seconds_per_tick;

constexpr int note_ticks = 96;

/// A softer bump, in metres a second, gets only its sound.
constexpr int hard_bump = 3;

constexpr Colour fumes = benday::rgb(0xd8ccf5);
constexpr Colour pink = art::material::pink;
constexpr std::array festive{palette::yellow, pink, palette::mint, palette::water};

struct Shout {
    Happening what;
    std::string_view key;
    Colour colour;
    float shake = 0; ///< Metres.
};

constexpr std::array shouts{
    Shout{Happening::served, "SUNDAE_BURST_SERVED", pink},
    Shout{Happening::tipped, "SUNDAE_BURST_TIPPED", palette::yellow},
    Shout{Happening::wrong_flavour, "SUNDAE_BURST_WRONG", palette::orange},
    Shout{Happening::sold_out, "SUNDAE_BURST_SOLD_OUT", palette::orange},
    Shout{Happening::gave_up, "SUNDAE_BURST_GAVE_UP", palette::smoke},
    Shout{Happening::restocked, "SUNDAE_BURST_RESTOCKED", palette::water},
    Shout{Happening::bumped, "SUNDAE_BURST_BUMPED", palette::red, 0.12f},
    Shout{Happening::toppled, "SUNDAE_BURST_TOPPLED", palette::yellow, 0.05f},
    Shout{Happening::ran_over, "SUNDAE_BURST_RAN_OVER", palette::red, 0.08f},
    Shout{Happening::honked, "SUNDAE_BURST_HONKED", palette::orange},
    Shout{Happening::was_reset, "SUNDAE_BURST_RESET", palette::mint},
};

Puff cloud(vec3 at, Colour colour, int count, float radius) {
    return {.at = at,
            .colour = colour,
            .count = count,
            .radius = radius,
            .velocity = {0, 1.2f, 0},
            .scatter = 0.4f * static_cast<float>(count),
            .seconds = 0.55f};
}

Puff sprinkles(vec3 at, Colour colour, int count) {
    return {.at = at,
            .colour = colour,
            .count = count,
            .radius = 0.11f,
            .velocity = {0, 4.5f, 0},
            .scatter = 2.2f,
            .gravity = 14,
            .seconds = 0.7f};
}

} // namespace

Effects::Effects(std::string_view seed)
    : random_(seed, "notes"), particles_(benday::Random(seed, "particles")),
      quaver_(art::make_quaver()) {}

void Effects::advance(const State& state, const Step& step) {
    ++ticks_;
    jolt_.advance();
    particles_.shift(raised(step.shift));
    particles_.advance();
    words_.shift(raised(step.shift));
    words_.advance();
    for (Note& note : notes_) {
        note.at += raised(step.shift) + note.velocity * seconds_per_tick;
        ++note.age;
    }
    std::erase_if(notes_, [](const Note& note) { return note.age >= note_ticks; });

    constexpr int ticks_between_notes = 20;
    if (state.truck.plays_jingle && ticks_ % ticks_between_notes == 0) {
        play_note(state);
    }
    if (step.has_ticked) {
        add_steady_puffs(state);
    }
}

void Effects::react(const State& state, const Event& event) {
    if (event.what == Happening::bumped && event.amount < hard_bump) {
        return;
    }
    puff_for(state, event);
    const float tilt = ticks_ % 2 == 0 ? -7 : 6;
    const auto* const shout = std::ranges::find(shouts, event.what, &Shout::what);
    if (shout != shouts.end()) {
        words_.add({shout->key, shout->colour, raised(event.at, 4), tilt});
        jolt_.start(shout->shake);
    }
    const bool pays = event.what == Happening::served || event.what == Happening::tipped;
    const bool costs = event.what == Happening::ran_over || event.what == Happening::restocked;
    if (pays && event.amount > 0) {
        words_.add({"HUD_PAY_GAIN", palette::yellow, raised(event.at, 1.6f), tilt, event.amount});
    } else if (costs && event.amount > 0) {
        words_.add({"SUNDAE_FINE", palette::seats[0], raised(event.at, 2), tilt, event.amount});
    }
}

void Effects::puff_for(const State& state, const Event& event) {
    const vec3 roof = raised(state.truck.body.position, 4);
    switch (event.what) {
    case Happening::served:
        particles_.add(
            sprinkles(raised(event.at, 1.6f), state.progress.flavours.at(event.flavour).colour, 5));
        break;
    case Happening::tipped:
        particles_.add(sprinkles(raised(event.at, 2), palette::yellow, 3));
        break;
    case Happening::gave_up:
    case Happening::wrong_flavour:
        particles_.add(cloud(raised(event.at, 2.3f), palette::smoke, 3, 0.18f));
        break;
    case Happening::restocked:
    case Happening::was_reset:
        particles_.add(cloud(roof - vec3{0, 2, 0}, art::material::glint, 10, 0.6f));
        break;
    case Happening::bumped:
    case Happening::toppled:
    case Happening::ran_over:
    case Happening::stepped_in:
    case Happening::stepped_out:
        particles_.add(cloud(raised(event.at, 0.6f), palette::white, 5, 0.3f));
        break;
    case Happening::bought:
    case Happening::order_done:
    case Happening::found_landmark:
    case Happening::earned_livery:
        for (const Colour colour : festive) {
            particles_.add(sprinkles(roof, colour, 4));
        }
        break;
    default:
        break;
    }
}

void Effects::add_steady_puffs(const State& state) {
    constexpr int smoke_ticks = 5;
    constexpr int exhaust_ticks = 14;
    const Footprint truck = state.truck.body.footprint();
    if (state.truck.is_skidding && ticks_ % smoke_ticks == 0) {
        for (const float side : art::both_sides) {
            const vec2 tyre = truck.to_world({-1.9f, 1.1f * side});
            particles_.add(cloud(raised(tyre, 0.2f), palette::white, 1, 0.38f));
        }
    }
    if (state.truck.throttle > 0 && ticks_ % exhaust_ticks == 0) {
        Puff exhaust = cloud(raised(truck.to_world({-3, -0.8f}), 0.4f), fumes, 1, 0.13f);
        exhaust.velocity += raised(state.truck.body.velocity * 0.7f);
        particles_.add(exhaust);
    }
}

/// Notes keep most of the truck's speed, or they would fly into the camera.
void Effects::play_note(const State& state) {
    const benday::Vehicle& truck = state.truck.body;
    const benday::Placement placement{.at = raised(truck.position),
                                      .yaw = benday::yaw_toward(truck.forward)};
    const vec2 drift = benday::right_of(truck.forward) * random_.uniform(-0.8f, 1.5f);
    notes_.push_back({.at = benday::transform_point(placement.matrix(), art::truck_loudspeaker),
                      .velocity = raised(truck.velocity * 0.85f + drift, 1.6f),
                      .colour = random_.pick(festive)});
}

void Effects::draw(Scene& scene, const Glimpse& glimpse) const {
    particles_.draw(scene, glimpse.blend);
    const benday::Camera& camera = glimpse.viewport.camera;
    const float yaw = benday::yaw_toward(benday::on_ground(camera.eye - camera.target));
    for (const Note& note : notes_) {
        const float life = (note.age + glimpse.blend) / note_ticks;
        const float size = benday::overshoot(5 * life) * benday::ease_in_out(4 * (1 - life));
        const benday::Placement placement{
            .at = note.at + note.velocity * ((glimpse.blend - 1) * seconds_per_tick),
            .yaw = yaw,
            .roll = 18 * art::wave(2 * life),
            .scale = vec3{0.02f + 0.65f * size}};
        art::add_part(scene, quaver_, placement.matrix(),
                      {.surface = benday::Surface::glowing, .flash = note.colour});
    }
}

void Effects::draw_words(const benday::Frame& frame, const benday::Viewport& viewport) const {
    words_.draw(frame, viewport);
}

const benday::Jolt& Effects::jolt() const {
    return jolt_;
}

} // namespace oddjobs::sundae_drive
