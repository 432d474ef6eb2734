#include "oddjobs/jobs/bin_day/view/effects.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/art/gear.hpp"
#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/view/reactions.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::Puff;
using benday::raised;

Puff dust(vec2 position) {
    return {.at = raised(position, 0.3f),
            .colour = palette::paper,
            .count = 4,
            .radius = 0.26f,
            .seconds = 0.35f};
}

Puff shower(vec3 from, Colour colour, int count) {
    return {.at = from,
            .colour = colour,
            .count = count,
            .radius = 0.19f,
            .velocity = {0, 5.5f, 0},
            .scatter = 2.6f,
            .gravity = 20,
            .seconds = 0.6f};
}

Puff smoke(vec3 from, Colour colour, int count, float radius) {
    return {.at = from,
            .colour = colour,
            .count = count,
            .radius = radius,
            .velocity = {0.5f, 2, 0},
            .scatter = 0.25f * static_cast<float>(count),
            .seconds = 1.1f};
}

Puff blast(vec3 from, Colour colour, int count, float radius) {
    return {.at = from,
            .colour = colour,
            .count = count,
            .radius = radius,
            .velocity = {0, 2, 0},
            .scatter = 6,
            .seconds = 0.6f};
}

vec3 time_machine_on(vec2 truck) {
    return raised(truck, 4.2f);
}

} // namespace

Effects::Effects(std::string_view seed)
    : particles_(benday::Random(seed, "particles")), sparks_(benday::Random(seed, "sparks")) {}

void Effects::advance(const State& state) {
    ++ticks_;
    jolt_.advance();
    words_.advance();
    add_gear_puffs(state);
    sparks_.advance();

    const int clock = state.world.clock;
    is_rewinding_ = state.ledger.is_rewinding;
    if (is_rewinding_ && !past_.empty()) {
        particles_ = past_.go_back_to(clock);
        return;
    }
    add_steady_puffs(state.world);
    particles_.advance();
    if (rewinds_left(state) > 0) {
        past_.keep(clock, particles_);
    }
}

void Effects::react(const World& world, const Event& event) {
    puff_for(world, event);
    const float tilt = events_seen_++ % 2 == 0 ? -7 : 6;
    const auto* const shout = std::ranges::find(shouts, event.what, &Shout::what);
    if (shout != shouts.end()) {
        words_.add({shout->key, shout->colour, raised(event.position, shout->height), tilt});
        jolt_.start(shout->shake);
    }
    if (event.pay > 0) {
        words_.add({"HUD_PAY_GAIN", palette::yellow, raised(event.position, 2), tilt, event.pay});
    }
}

void Effects::puff_for(const World& world, const Event& event) {
    const vec3 chest = raised(event.position, 1.3f);
    switch (event.what) {
    case Happening::emptied:
    case Happening::long_throw:
        particles_.add(shower(raised(event.position, 2.2f), palette::paper, 3));
        particles_.add(shower(raised(event.position, 2.2f), palette::lawn, 3));
        break;
    case Happening::spilled:
        particles_.add(shower(chest, palette::smoke, 5));
        break;
    case Happening::splashed:
        if (event.seat != none) {
            const vec2 from = world.crew[event.seat].position;
            const vec3 toward = raised(benday::limited(event.position - from, 4) * 2.0f, 4);
            particles_.add({.at = raised(from, 1.2f),
                            .colour = palette::water,
                            .count = 7,
                            .velocity = toward,
                            .scatter = 1.5f,
                            .gravity = 16,
                            .seconds = 0.55f});
        }
        particles_.add(shower(chest, palette::water, 6));
        break;
    case Happening::filled:
        particles_.add(shower(chest, palette::water, 4));
        break;
    case Happening::fire_broke_out:
    case Happening::fire_grew:
        particles_.add(shower(chest, palette::orange, 6));
        break;
    case Happening::fire_out:
        particles_.add(smoke(chest, palette::white, 6, 0.55f));
        break;
    case Happening::whacked:
    case Happening::raccoon_fled:
    case Happening::bitten:
    case Happening::burnt:
    case Happening::knocked_out:
        particles_.add(shower(chest, palette::yellow, 5));
        break;
    case Happening::way_changed:
        particles_.add(shower(raised(world.crew[event.seat].position, 2), palette::mint, 3));
        break;
    case Happening::raccoon_appeared:
        particles_.add(shower(chest, palette::green, 6));
        break;
    case Happening::honked:
        particles_.add(blast(raised(event.position, 3.5f), palette::paper, 14, 0.25f));
        break;
    case Happening::rewind_began:
    case Happening::rewind_ended:
        sparks_.add(blast(time_machine_on(event.position), art::time_violet, 12, 0.25f));
        break;
    case Happening::piece_blew_off:
        sparks_.add(blast(time_machine_on(event.position), palette::orange, 9, 0.8f));
        sparks_.add(blast(time_machine_on(event.position), palette::yellow, 9, 0.55f));
        sparks_.add(smoke(time_machine_on(event.position), palette::smoke, 6, 0.8f));
        break;
    case Happening::cannon_fired:
    case Happening::ran_away:
    case Happening::swung:
    case Happening::caught:
    case Happening::tooted:
    case Happening::streak_rose:
    case Happening::gust_rose:
        break;
    default:
        particles_.add(dust(event.position));
        for (const Debris& bits : debris) {
            if (bits.what == event.what) {
                particles_.add(bits.is_blast ? blast(chest, bits.colour, bits.count, 0.55f)
                                             : shower(chest, bits.colour, bits.count));
            }
        }
        break;
    }
}

void Effects::add_steady_puffs(const World& world) {
    constexpr int smoke_ticks = 24;
    constexpr int trail_ticks = 3;
    constexpr float in_sight = 40;
    const benday::Pose truck = world.truck.pose;
    if (ticks_ % smoke_ticks == 0) {
        const vec2 exhaust = truck_body(truck).to_world({-3.4f, -1});
        particles_.add(smoke(raised(exhaust, 0.5f), palette::paper, 1, 0.17f));
        for (const Fire& fire : world.fires) {
            if (fire.state == FireState::burning &&
                benday::within(fire.position, truck.position, in_sight)) {
                const auto size = static_cast<float>(fire.size);
                particles_.add(smoke(raised(fire.position, 1.6f + 0.6f * size), palette::smoke, 1,
                                     0.3f + 0.12f * size));
            }
        }
    }
    for (const Worker& worker : world.crew) {
        if (worker.dash.is_running(world.clock) && world.ending == Ending::not_yet &&
            ticks_ % trail_ticks == 0) {
            Puff trail = dust(worker.position);
            trail.count = 1;
            particles_.add(trail);
        }
    }
}

void Effects::add_gear_puffs(const State& state) {
    constexpr int spark_ticks = 3;
    constexpr int smoke_ticks = 16;
    const World& world = state.world;
    const vec3 machine = time_machine_on(world.truck.pose.position);
    if (state.ledger.is_rewinding && ticks_ % spark_ticks == 0) {
        const int count = 1 + static_cast<int>(6 * state.ledger.runaway);
        sparks_.add(blast(machine, art::time_violet, count, 0.22f));
    }
    if (pieces_blown_off(state) > 0 && ticks_ % smoke_ticks == 0) {
        const vec3 socket = machine - raised(screen_right);
        sparks_.add(smoke(socket, palette::smoke, pieces_blown_off(state), 0.45f));
    }
    const int fire = world.truck.cannon.fire;
    if (fire != none && world.ending == Ending::not_yet && ticks_ % spark_ticks == 0) {
        particles_.add(shower(raised(world.fires[fire].position, 1), palette::water, 1));
    }
}

void Effects::draw_particles(Scene& scene, float blend) const {
    particles_.draw(scene, is_rewinding_ ? 0 : blend);
    sparks_.draw(scene, blend);
}

void Effects::draw_words(const benday::Frame& frame, const benday::Viewport& viewport,
                         std::span<const benday::Rect> taken) const {
    words_.draw(frame, viewport, taken);
}

const benday::Jolt& Effects::jolt() const {
    return jolt_;
}

} // namespace oddjobs::bin_day
