#include "oddjobs/jobs/wobble_league/view/effects.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/modelling.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

constexpr int ripple_ticks = 22;
constexpr std::array<std::string_view, 3> knock_words{"WOBBLE_BONK", "WOBBLE_POW", "WOBBLE_THWACK"};

/// What needs nothing but a word and a jolt of the camera.
struct Remark {
    Happening what{};
    std::string_view key;
    Colour colour = palette::yellow;
    float jolt = 0;
};

constexpr std::array remarks{Remark{Happening::ducked, "WOBBLE_WHOOSH", palette::mint},
                             Remark{Happening::tangled, "WOBBLE_TANGLE", palette::orange},
                             Remark{Happening::wriggled_free, "WOBBLE_FREE", palette::mint},
                             Remark{Happening::flattened, "WOBBLE_FLAT", palette::orange},
                             Remark{Happening::ring_out, "WOBBLE_OUT", palette::orange, 0.15f},
                             Remark{Happening::potato_passed, "WOBBLE_YOURS", palette::orange}};

/// Comic lines that point at a clash from well outside it.
void draw_impact(benday::Canvas& canvas, vec2 centre, float radius) {
    const benday::Canvas::Scope placed = canvas.place({.at = centre, .scale = radius / 100});
    for (const float tilt : art::spread(10, 360)) {
        const benday::Canvas::Scope turned = canvas.place({.tilt = tilt});
        canvas.shape({{100, 0}, {150, -6}, {150, 6}},
                     {.fill = palette::white, .border = 2, .shadow = 0});
    }
}

} // namespace

Effects::Effects(const Field& field)
    : field_(field), metronome_(field), random_("wobble-league", "effects"),
      particles_(benday::Random("wobble-league", "particles")) {}

void Effects::advance(std::span<const Event> events) {
    jolt_.advance();
    if (metronome_.beats()) {
        move_on();
    }
    for (const Event& event : events) {
        answer(event);
    }
}

void Effects::move_on() {
    ++ticks_;
    clash_.reset();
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
        if (animal.doing == Doing::dashing && ticks_ % 2 == 0) {
            particles_.add({.at = field_.centre_of(animal) - raised(animal.facing, 0.3f),
                            .colour = spray_of(field_.paint_of(animal)),
                            .count = 1,
                            .radius = 0.3f,
                            .scatter = 0.8f,
                            .seconds = 0.35f});
        }
        if (animal.doing == Doing::swinging) {
            particles_.add({.at = field_.head_of(animal),
                            .colour = spray_of(field_.paint_of(animal)),
                            .count = 1,
                            .radius = 0.15f,
                            .scatter = 0.3f,
                            .seconds = 0.25f});
        }
        if (animal.pace > 1.15f &&
            glm::length(field_.world.velocity(animal.body)) > field_.tuning.speed &&
            ticks_ % 3 == 0) {
            particles_.add({.at = field_.centre_of(animal) - raised(animal.facing * 0.8f, 0.5f),
                            .count = 1,
                            .radius = 0.17f,
                            .velocity = up * 2.0f,
                            .scatter = 1,
                            .seconds = 0.3f});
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
    if (const auto* remark = std::ranges::find(remarks, event.what, &Remark::what);
        remark != remarks.end()) {
        say(remark->key, remark->colour, event.at);
        if (remark->jolt > 0) {
            jolt_.start(remark->jolt);
        }
    }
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
    case Happening::bumped:
        particles_.add({.at = event.at, .count = 4, .scatter = 3, .seconds = 0.3f});
        break;
    case Happening::knocked:
        answer_knock(event);
        break;
    case Happening::bit:
        if (event.other != nobody) {
            say("WOBBLE_CHOMP", palette::yellow, event.at);
        }
        break;
    case Happening::ball_struck:
        particles_.add({.at = event.at,
                        .colour = spray_of(event.team),
                        .count = 4,
                        .radius = 0.16f,
                        .scatter = 7,
                        .gravity = 12,
                        .seconds = 0.35f});
        break;
    case Happening::bomb_burst:
    case Happening::crusher_slammed:
    case Happening::quaked:
        answer_burst(event);
        break;
    case Happening::plunged:
        splash(event.at, event.force);
        break;
    case Happening::fell:
        if (field_.fixture.arena == Arena::aquarium) {
            splash(raised(on_ground(event.at), -0.4f), 1.6f);
        }
        if (event.seat != nobody) {
            say("WOBBLE_FELL", palette::glass, raised(on_ground(event.at), -2));
        }
        break;
    case Happening::crowned:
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
    default:
        break;
    }
}

/// Only a hard knock earns a ripple and a word.
void Effects::answer_knock(const Event& event) {
    constexpr float hard = 0.95f;
    jolt_.start(0.1f * event.force);
    particles_.add(
        {.at = event.at,
         .colour = field_.is_playing(Sport::paint_ball) ? team_colour(event.team) : palette::yellow,
         .count = 5,
         .radius = 0.14f,
         .scatter = 9,
         .gravity = 12,
         .seconds = 0.3f});
    if (event.seat == nobody) {
        return;
    }
    const vec3 striker = field_.centre_of(field_.animals.at(event.seat));
    clash_ =
        event.at + up * 0.7f + raised(benday::limited(on_ground(striker - event.at) / 2.0f, 1.5f));
    if (event.force >= hard) {
        ripples_.push_back({*clash_, std::min(event.force, 1.5f)});
        say(field_.is_playing(Sport::paint_ball) ? "WOBBLE_SPLAT" : random_.pick(knock_words),
            palette::yellow, event.at);
    }
}

void Effects::answer_burst(const Event& event) {
    const bool is_bomb = event.what == Happening::bomb_burst;
    jolt_.start(0.35f);
    ripples_.push_back({event.at, 2});
    const Colour colour =
        field_.is_playing(Sport::paint_ball) ? team_colour(event.team) : palette::orange;
    for (const vec2 way : benday::circle_points({}, 1, 12)) {
        particles_.add({.at = event.at + raised(way * (is_bomb ? 0.6f : 2.6f), 0.2f),
                        .colour = is_bomb ? colour : palette::paper,
                        .count = 1,
                        .radius = 0.4f,
                        .velocity = raised(way * 6.0f, is_bomb ? 6 : 1),
                        .gravity = is_bomb ? 22.0f : 0,
                        .seconds = 0.5f});
    }
    if (is_bomb) {
        say("WOBBLE_BOOM", colour, event.at);
    }
}

void Effects::splash(vec3 at, float force) {
    splashes_.push_back({at, benday::Water{}.splash_seconds});
    particles_.add({.at = at,
                    .colour = palette::glass,
                    .count = static_cast<int>(9 * force),
                    .radius = 0.2f,
                    .velocity = up * (5 + 2 * force),
                    .scatter = 3,
                    .gravity = 22});
}

/// Over the heads of those whom it is about.
void Effects::say(std::string_view key, Colour colour, vec3 at) {
    constexpr float over_heads = 5.4f;
    words_.add({.key = key,
                .colour = colour,
                .at = at + up * over_heads,
                .tilt = random_.uniform(-12, 12)});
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

/// A ripple starts once the hit stop is over, and from outside the two who have clashed.
void Effects::draw(const benday::Frame& frame) const {
    const float blend = metronome_.blend(frame.blend);
    particles_.draw(frame.scene, blend);
    frame.scene.splashes = splashes_;
    for (const Ripple& ripple : ripples_) {
        const float life = (static_cast<float>(ripple.age - 1) + blend) / ripple_ticks;
        const float spread = 1 - (1 - life) * (1 - life);
        if (ripple.age > 0) {
            frame.scene.ripples.push_back({.centre = ripple.at,
                                           .radius = 4 + 2.2f * ripple.force * spread,
                                           .strength = 0.12f * (1 - life)});
        }
    }
}

void Effects::draw_words(const benday::Frame& frame, const benday::Viewport& viewport) const {
    benday::Canvas& canvas = frame.canvas;
    const auto pixels_for = [&](vec3 at, float metres) {
        return canvas.project(viewport, at + vec3{metres, 0, 0}).x - canvas.project(viewport, at).x;
    };
    if (clash_ && frame.shake) {
        draw_impact(canvas, canvas.project(viewport, *clash_), pixels_for(*clash_, 3));
    }
    std::vector<benday::Rect> animals;
    for (const Animal& animal : field_.animals) {
        const vec3 middle = (field_.centre_of(animal) + field_.head_of(animal)) / 2.0f;
        animals.push_back(benday::centred(canvas.project(viewport, middle),
                                          vec2{2.4f, 3.4f} * pixels_for(middle, 1)));
    }
    words_.draw(frame, viewport, animals);
}

const benday::Jolt& Effects::jolt() const {
    return jolt_;
}

} // namespace oddjobs::wobble_league
