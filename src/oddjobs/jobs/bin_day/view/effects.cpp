#include "oddjobs/jobs/bin_day/view/effects.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::Puff;
using benday::raised;

constexpr int word_ticks = 50;

struct Shout {
    Happening what;
    std::string_view key;
    Colour colour;
    float shake = 0; ///< Metres.
};

constexpr std::array shouts{
    Shout{Happening::long_throw, "BURST_LONG_THROW", palette::yellow, 0.06f},
    Shout{Happening::caught, "BURST_CAUGHT", palette::mint},
    Shout{Happening::spilled, "BURST_SPILLED", palette::paper},
    Shout{Happening::fire_broke_out, "BURST_FIRE", palette::orange},
    Shout{Happening::fire_out, "BURST_FIRE_OUT", palette::blue},
    Shout{Happening::whacked, "BURST_WHACKED", palette::yellow, 0.07f},
    Shout{Happening::raccoon_fled, "BURST_FLED", palette::red, 0.12f},
    Shout{Happening::bitten, "BURST_BITTEN", palette::red, 0.12f},
    Shout{Happening::burnt, "BURST_BURNT", palette::red, 0.12f},
    Shout{Happening::knocked_out, "BURST_KNOCKED_OUT", palette::red, 0.16f},
    Shout{Happening::helped_up, "BURST_HELPED_UP", palette::mint},
    Shout{Happening::halted, "BURST_HALTED", palette::red, 0.1f},
};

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

} // namespace

Effects::Effects(std::string_view seed) : particles_(benday::Random(seed, "particles")) {}

void Effects::advance(const World& world) {
    ++ticks_;
    shake_ -= shake_ * benday::closing_share(benday::seconds_per_tick, 0.06f);
    for (Word& word : words_) {
        ++word.age;
    }
    std::erase_if(words_, [](const Word& word) { return word.age > word_ticks; });
    add_steady_puffs(world);
    particles_.advance();
}

void Effects::react(const World& world, const Event& event) {
    puff_for(world, event);
    const float tilt = event.number % 2 == 0 ? -7 : 6;
    const auto is_near = [&](const Word& word) {
        return benday::within(benday::on_ground(word.at), event.position, 4);
    };
    const auto* const shout = std::ranges::find(shouts, event.what, &Shout::what);
    if (shout != shouts.end()) {
        // A new burst takes the place of one that it would cover.
        std::erase_if(words_, [&](const Word& word) { return !word.key.empty() && is_near(word); });
        words_.push_back({.key = shout->key,
                          .colour = shout->colour,
                          .at = raised(event.position, 4.8f),
                          .tilt = tilt});
        shake_ = std::max(shake_, shout->shake);
    }
    if (event.pay > 0) {
        // Pay that comes thick and fast adds up into one figure.
        int pay = event.pay;
        std::erase_if(words_, [&](const Word& word) {
            const bool is_joined = word.key.empty() && is_near(word);
            pay += is_joined ? word.pay : 0;
            return is_joined;
        });
        words_.push_back(
            {.pay = pay, .colour = palette::yellow, .at = raised(event.position, 2), .tilt = tilt});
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
    case Happening::swung:
    case Happening::caught:
        break;
    default:
        particles_.add(dust(event.position));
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

void Effects::draw_particles(Scene& scene, float blend) const {
    particles_.draw(scene, blend);
}

void Effects::draw_words(const benday::Frame& frame, const benday::Viewport& viewport) const {
    benday::Canvas& canvas = frame.canvas;
    for (const Word& word : words_) {
        const float life = (static_cast<float>(word.age) + frame.blend) / word_ticks;
        const float rise = word.key.empty() ? 34 * life : 0;
        const benday::Canvas::Scope placed = canvas.place(
            {.at = canvas.project(viewport, word.at) - vec2{0, rise},
             .tilt = word.tilt,
             .scale = benday::overshoot(life * 6) * benday::ease_in_out((1 - life) * 6)});
        if (word.key.empty()) {
            canvas.text(frame.locale.text("HUD_PAY_GAIN", {{"MONEY", word.pay}}), {},
                        benday::Align::centre,
                        {.size = 24, .colour = word.colour, .outline = 2.5f});
        } else {
            draw_burst(canvas, frame.locale.text(word.key), word.colour, 26);
        }
    }
}

vec3 Effects::shake() const {
    const auto ticks = static_cast<float>(ticks_);
    return vec3{std::sin(ticks * 1.9f), 0, std::sin(ticks * 2.7f)} * shake_;
}

} // namespace oddjobs::bin_day
