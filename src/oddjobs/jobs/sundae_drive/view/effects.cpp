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
    Shout{Happening::wrong_flavour, "SUNDAE_BURST_WRONG", palette::orange},
    Shout{Happening::sold_out, "SUNDAE_BURST_SOLD_OUT", palette::orange},
    Shout{Happening::gave_up, "SUNDAE_BURST_GAVE_UP", palette::smoke},
    Shout{Happening::restocked, "SUNDAE_BURST_RESTOCKED", palette::water},
    Shout{Happening::bumped, "SUNDAE_BURST_BUMPED", palette::red, 0.12f},
    Shout{Happening::toppled, "SUNDAE_BURST_TOPPLED", palette::yellow, 0.05f},
    Shout{Happening::ran_over, "SUNDAE_BURST_RAN_OVER", palette::red, 0.08f},
    Shout{Happening::honked, "SUNDAE_BURST_HONKED", palette::orange},
    Shout{Happening::was_reset, "SUNDAE_BURST_RESET", palette::mint},
    Shout{Happening::swapped, "SUNDAE_BURST_SWAPPED", palette::mint},
    Shout{Happening::fired, "SUNDAE_BURST_FIRED", pink, 0.04f},
    Shout{Happening::shouted, "SUNDAE_BURST_SHOUTED", palette::yellow, 0.06f},
    Shout{Happening::boosted, "SUNDAE_BURST_BOOSTED", palette::orange, 0.05f},
    Shout{Happening::jumped, "SUNDAE_BURST_JUMPED", palette::yellow},
    Shout{Happening::landed, "SUNDAE_BURST_LANDED", palette::orange, 0.15f},
    Shout{Happening::splashed, "SUNDAE_BURST_SPLASHED", palette::water, 0.05f},
    Shout{Happening::shed, "SUNDAE_BURST_DROPPED", pink},
    Shout{Happening::melted, "SUNDAE_BURST_MELTED", palette::water},
    Shout{Happening::kicked, "SUNDAE_BURST_KICKED", palette::mint},
    Shout{Happening::scored, "SUNDAE_BURST_SCORED", palette::yellow},
    Shout{Happening::rival_honked, "SUNDAE_BURST_RIVAL", palette::lawn},
    Shout{Happening::rival_stole, "SUNDAE_BURST_STOLEN", palette::lawn},
    Shout{Happening::flick_landed, "SUNDAE_BURST_DROPPED", pink, 0.06f},
    Shout{Happening::flick_ducked, "MOMENT_DODGED_WORD", palette::mint, 0.06f},
    Shout{Happening::rival_splatted, "SUNDAE_BURST_DROPPED", pink},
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

Puff splash(vec3 at, Colour colour) {
    return {.at = at,
            .colour = colour,
            .count = 14,
            .radius = 0.3f,
            .velocity = {0, 5, 0},
            .scatter = 4,
            .gravity = 14,
            .seconds = 0.8f};
}

MeshRef make_spark() {
    benday::MeshBuilder mesh;
    mesh.ball({.radii = vec3{0.22f},
               .colour = palette::white,
               .finish = benday::Finish::plain,
               .sides = 4});
    return mesh.build();
}

} // namespace

Effects::Effects(std::string_view seed)
    : random_(seed, "notes"), particles_(benday::Random(seed, "particles")),
      quaver_(art::make_quaver()), spark_(make_spark()) {}

void Effects::advance(const State& state, const Step& step) {
    ++ticks_;
    jolt_.advance();
    particles_.shift(raised(step.shift));
    particles_.advance();
    words_.shift(raised(step.shift));
    words_.advance();
    for (std::vector<Note>* list : {&notes_, &fireworks_}) {
        for (Note& note : *list) {
            note.at += raised(step.shift) + note.velocity * seconds_per_tick;
            ++note.age;
        }
        std::erase_if(*list, [](const Note& note) { return note.age >= note_ticks; });
    }
    if (state.ticks_closed) {
        let_off_fireworks(state);
    }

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
    // The counter's close-up has its own words.
    const bool is_on_counter =
        event.what == Happening::wrong_flavour && state.hands.at(event.seat).is_at_counter;
    if (shout != shouts.end() && !is_on_counter) {
        // A word lasts most of a second, so one by a moving truck is put where the truck will be.
        const benday::Vehicle& truck = state.truck.body;
        const vec2 lead =
            benday::within(event.at, truck.position, 6) ? truck.velocity * 0.6f : vec2{};
        words_.add({shout->key, shout->colour, over_ground(state, event.at + lead, 5.2f), tilt});
        jolt_.start(shout->shake);
    }
    constexpr std::array paying{Happening::served, Happening::tipped, Happening::cleared_jump,
                                Happening::scored};
    const bool costs = event.what == Happening::ran_over || event.what == Happening::restocked;
    if (std::ranges::count(paying, event.what) > 0 && event.amount > 0) {
        words_.add({"HUD_PAY_GAIN", palette::yellow, over_ground(state, event.at, 2.8f), tilt,
                    event.amount});
    } else if (costs && event.amount > 0) {
        words_.add({"SUNDAE_FINE", palette::seats[0], over_ground(state, event.at, 2), tilt,
                    event.amount});
    }
}

void Effects::puff_for(const State& state, const Event& event) {
    const auto at = [&](float height) {
        return over_ground(state, event.at, height);
    };
    switch (event.what) {
    case Happening::served:
        particles_.add(sprinkles(at(1.6f), state.progress.flavours.at(event.flavour).colour, 5));
        break;
    case Happening::tipped:
        particles_.add(sprinkles(at(2), palette::yellow, 3));
        break;
    case Happening::gave_up:
    case Happening::wrong_flavour:
        particles_.add(cloud(at(2.3f), palette::smoke, 3, 0.18f));
        break;
    case Happening::restocked:
    case Happening::was_reset:
    case Happening::tower_loaded:
        particles_.add(cloud(at(2), art::material::glint, 10, 0.6f));
        break;
    case Happening::bumped:
    case Happening::toppled:
    case Happening::ran_over:
    case Happening::landed:
    case Happening::swapped:
    case Happening::stepped_in:
    case Happening::stepped_out:
        particles_.add(cloud(at(0.6f), palette::white, 5, 0.3f));
        break;
    case Happening::splashed:
    case Happening::rival_splatted:
        particles_.add(splash(at(1.5f), event.what == Happening::splashed ? palette::water : pink));
        break;
    case Happening::flick_landed:
    case Happening::flick_ducked:
        particles_.add(splash(at(4), state.progress.flavours.at(event.flavour).colour));
        break;
    case Happening::shed:
    case Happening::melted:
        drop_scoop(state, event);
        break;
    case Happening::bought:
    case Happening::order_done:
    case Happening::scored:
    case Happening::earned_livery:
        for (const Colour colour : festive) {
            particles_.add(sprinkles(over_ground(state, state.truck.body.position, 4), colour, 4));
        }
        break;
    default:
        break;
    }
}

/// From the top of the tower.
void Effects::drop_scoop(const State& state, const Event& event) {
    const benday::Vehicle& truck = state.truck.body;
    const vec2 aside =
        benday::right_of(truck.forward) * (state.truck.tower_sway < 0 ? -3.0f : 3.0f);
    particles_.add(
        {.at = over_ground(state, truck.footprint().to_world({art::truck_tower_place.z, 0}),
                           1.8f + 0.6f * event.amount),
         .colour = state.progress.flavours.at(event.amount % flavour_count).colour,
         .count = 1,
         .radius = 0.6f,
         .velocity = raised(truck.velocity * 0.8f + aside, 3),
         .scatter = 0,
         .gravity = 12,
         .seconds = 1.1f});
}

/// One burst for each star, over and over, ahead of the truck.
void Effects::let_off_fireworks(const State& state) {
    constexpr int between_bursts = 90;
    const int stars = stars_today(state.progress, state.tuning);
    if (stars == 0 || ticks_ % (between_bursts / stars) != 0) {
        return;
    }
    const float aside = random_.uniform(-8, 12);
    const vec2 place = state.truck.body.footprint().to_world({18, aside});
    fireworks_.push_back(
        {over_ground(state, place, random_.uniform(13, 19)), {}, random_.pick(festive)});
}

void Effects::add_steady_puffs(const State& state) {
    constexpr int smoke_ticks = 5;
    constexpr int exhaust_ticks = 14;
    const Footprint truck = state.truck.body.footprint();
    if (state.truck.is_skidding && ticks_ % smoke_ticks == 0) {
        for (const float side : art::both_sides) {
            const vec2 tyre = truck.to_world({-1.9f, 1.1f * side});
            particles_.add(cloud(over_ground(state, tyre, 0.2f), palette::white, 1, 0.38f));
        }
    }
    if (state.truck.throttle > 0 && ticks_ % exhaust_ticks == 0) {
        Puff exhaust =
            cloud(over_ground(state, truck.to_world({-3, -0.8f}), 0.4f), fumes, 1, 0.13f);
        exhaust.velocity += raised(state.truck.body.velocity * 0.7f);
        particles_.add(exhaust);
    }
}

/// Notes keep most of the truck's speed, or they would fly into the camera.
void Effects::play_note(const State& state) {
    const benday::Vehicle& truck = state.truck.body;
    const benday::Placement placement{.at = over_ground(state, truck.position, 0),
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
    for (const Note& burst : fireworks_) {
        constexpr int sparks = 18;
        const float life = (burst.age + glimpse.blend) / note_ticks;
        for (int spark = 0; spark < 2 * sparks; ++spark) {
            const float turns = (static_cast<float>(spark) + (spark < sparks ? 0 : 0.5f)) / sparks;
            const float reach =
                (spark < sparks ? 5.5f : 3.0f) * (1 - (1 - life) * (1 - life) * (1 - life));
            const vec3 out =
                raised(turned({1, 0}, -yaw) * art::wave(turns), art::wave(turns + 0.25f));
            const benday::Placement placement{.at = burst.at + out * reach -
                                                    vec3{0, 2 * life * life, 0},
                                              .scale = vec3{1.4f * (1 - life * life)}};
            art::add_part(scene, spark_, placement.matrix(),
                          {.surface = benday::Surface::glowing, .flash = burst.colour});
        }
    }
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

void Effects::draw_words(const benday::Frame& frame, const benday::Viewport& viewport,
                         std::span<const benday::Rect> taken) const {
    words_.draw(frame, viewport, taken);
}

const benday::Jolt& Effects::jolt() const {
    return jolt_;
}

} // namespace oddjobs::sundae_drive
