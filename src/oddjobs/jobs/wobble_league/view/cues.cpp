#include "oddjobs/jobs/wobble_league/view/cues.hpp"

#include "oddjobs/jobs/wobble_league/art/breeds.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::wobble_league {
namespace {

/// In the order of `Happening`.
constexpr std::array<std::string_view, happening_count> cue_names{
    "alien_jumped", "alien_landed", "dashed",       "neck_swung",      "animal_knocked",
    "head_bonked",  "ball_struck",  "ball_bounced", "ball_won",        "paint_splat",
    "flap_burst",   "sprang",       "plunge",       "tentacle_reared", "tentacle_struck",
    "unlock",       "page_turn",    "crowd_cheer",  "ring_out",        "goody_came",
    "whistle",      "sudden_death"};

/// In the order of the rigs.
constexpr std::array<std::string_view, 3> voices{"yelp", "squawk", "whinny"};

} // namespace

float pan_at(float east) {
    return std::clamp(0.7f * east / half_pitch.x, -1.0f, 1.0f);
}

Cues::Cues(const Field& field) : field_(field), random_("wobble-league", "sounds") {}

void Cues::advance(std::span<const Event> events, float middle) {
    for (const Event& event : events) {
        if (event.what == Happening::ball_won && !field_.is_playing(Sport::paint_ball)) {
            continue;
        }
        const bool is_call = event.what >= Happening::found;
        const float pan = pan_at(event.at.x - middle);
        add({.name = std::string(cue_names.at(static_cast<std::size_t>(event.what))),
             .loudness = std::clamp(event.force, 0.3f, 1.3f),
             .pan = pan,
             .pitch = is_call ? 1 : random_.uniform(0.93f, 1.07f)});
        if (event.what == Happening::knocked) {
            add_voice(event, pan);
        } else if (event.what == Happening::goal) {
            add({"whistle"});
        }
    }
}

void Cues::add(benday::Sound cue) {
    // In a panel of the book nobody listens.
    constexpr std::size_t most_kept = 64;
    if (cues_.size() < most_kept) {
        cues_.push_back(std::move(cue));
    }
}

/// Of whoever has just been knocked there.
void Cues::add_voice(const Event& event, float pan) {
    const auto victim = std::ranges::min_element(field_.animals, {}, [&](const Animal& animal) {
        return glm::distance(field_.centre_of(animal), event.at);
    });
    const int animal = field_.fixture.entrants.at(victim - field_.animals.begin()).animal;
    const art::animals::Rig rig = art::animals::breed_named(animal_names.at(animal)).rig;
    add({.name = std::string(voices.at(static_cast<std::size_t>(rig))),
         .pan = pan,
         .pitch = 0.8f + 0.1f * static_cast<float>(animal % 6)});
}

void Cues::listen(benday::Soundscape& soundscape) {
    for (benday::Sound& cue : std::exchange(cues_, {})) {
        soundscape.cues.push_back(std::move(cue));
    }
}

} // namespace oddjobs::wobble_league
