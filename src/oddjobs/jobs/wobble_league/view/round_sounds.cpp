#include "oddjobs/jobs/wobble_league/view/round_sounds.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/animals/breeds.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::wobble_league {
namespace {

/// In the order of `Happening`.
constexpr std::array<std::string_view, happening_count> cue_names{
    "alien_jumped", "alien_landed", "dashed",     "neck_swung",  "animal_knocked", "head_bonked",
    "ball_struck",  "ball_bounced", "ball_won",   "paint_splat", "flap_burst",     "sprang",
    "crowd_cheer",  "ring_out",     "goody_came", "whistle",     "sudden_death"};

/// In the order of the rigs.
constexpr std::array<std::string_view, 3> voices{"yelp", "squawk", "whinny"};

float pan_at(vec3 point) {
    return std::clamp(0.7f * point.x / half_pitch.x, -1.0f, 1.0f);
}

} // namespace

RoundSounds::RoundSounds(const State& state) : state_(state), random_("wobble-league", "sounds") {}

void RoundSounds::advance(std::span<const Event> events) {
    for (const Event& event : events) {
        if (event.what == Happening::ball_won && state_.paint.empty()) {
            continue;
        }
        const bool is_call = event.what >= Happening::goal;
        cues_.push_back({.name = std::string(cue_names.at(static_cast<std::size_t>(event.what))),
                         .loudness = std::clamp(event.force, 0.3f, 1.3f),
                         .pan = pan_at(event.at),
                         .pitch = is_call ? 1 : random_.uniform(0.93f, 1.07f)});
        if (event.what == Happening::knocked) {
            add_voice(event);
        } else if (event.what == Happening::goal) {
            cues_.push_back({"whistle"});
        }
    }
    if (state_.is_over && !std::exchange(has_blown_time_, true)) {
        cues_.push_back({"full_time"});
        cues_.push_back({"crowd_cheer"});
    }
    // In a panel of the book nobody listens.
    constexpr std::size_t most_kept = 64;
    cues_.resize(std::min(cues_.size(), most_kept));
}

/// Of whoever has just been knocked there.
void RoundSounds::add_voice(const Event& event) {
    const auto victim = std::ranges::min_element(state_.animals, {}, [&](const Animal& animal) {
        return glm::distance(state_.centre_of(animal), event.at);
    });
    const int animal = state_.fixture.entrants.at(victim - state_.animals.begin()).animal;
    const art::animals::Rig rig = art::animals::breed_named(animal_names.at(animal)).rig;
    cues_.push_back({.name = std::string(voices.at(static_cast<std::size_t>(rig))),
                     .pan = pan_at(event.at),
                     .pitch = 0.8f + 0.1f * static_cast<float>(animal % 6)});
}

void RoundSounds::listen(benday::Soundscape& soundscape, float excitement) {
    for (benday::Sound& cue : std::exchange(cues_, {})) {
        soundscape.cues.push_back(std::move(cue));
    }
    soundscape.hums.push_back({.name = "crowd", .loudness = 0.5f + excitement});
    if (state_.is_over) {
        return;
    }
    soundscape.music = "terraces";
    if (state_.ticks_left() <= benday::to_ticks(10)) {
        soundscape.hums.push_back({.name = "closing_in"});
    }
    const Plan& plan = state_.pitch->plan;
    if (plan.railway && state_.tick > 0) {
        const vec3 engine = state_.stance_of(Pitch::first_mover + plan.flaps.size()).at;
        soundscape.hums.push_back({.name = "toy_train", .pan = pan_at(engine)});
    }
}

} // namespace oddjobs::wobble_league
