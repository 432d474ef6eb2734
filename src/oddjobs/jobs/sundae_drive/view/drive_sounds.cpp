#include "oddjobs/jobs/sundae_drive/view/drive_sounds.hpp"

#include "benday/core/clock.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Sound;

/// Longer than the most ticks that can pass in one frame.
constexpr int oldest_cue = benday::ticks_per_second / 3;

/// In the order of `Happening`.
constexpr std::array cue_names{
    "served",         "tipped",     "wrong_flavour", "sold_out",   "gave_up",      "asked",
    "thrown",         "menu_move",  "restocked",     "buy",        "bumped",       "toppled",
    "ran_over",       "car_horn",   "climbed_out",   "climbed_in", "brought_back", "found_region",
    "found_landmark", "order_done", "new_day",       "buzz_began", "unlock"};
static_assert(cue_names.size() == static_cast<std::size_t>(Happening::earned_livery) + 1);

/// As the driver hears what happens at a point.
Sound sound_at(const State& state, const char* name, vec2 point) {
    constexpr float widest_metres = 12;
    constexpr float half_as_loud_metres = 40;
    const Pose driver = driver_pose(state);
    const vec2 offset = point - driver.position;
    const float aside = glm::dot(offset, benday::right_of(driver.forward));
    return {.name = name,
            .loudness = 1 / (1 + glm::length(offset) / half_as_loud_metres),
            .pan = std::clamp(aside / widest_metres, -0.8f, 0.8f)};
}

Sound engine_of(const State& state) {
    const float pace = std::abs(state.truck.body.speed()) / state.tuning.truck.top_speed;
    const float effort = std::abs(state.truck.throttle);
    Sound engine = sound_at(state, "van_engine", state.truck.body.position);
    engine.loudness *= 0.55f + 0.3f * pace + 0.25f * effort;
    engine.pitch = 0.85f + 1.1f * pace + 0.12f * effort;
    return engine;
}

} // namespace

void DriveSounds::advance(const Step& step) {
    is_running_ = step.has_ticked;
    for (Cue& cue : cues_) {
        ++cue.age;
    }
    std::erase_if(cues_, [](const Cue& cue) { return cue.age > oldest_cue; });
}

void DriveSounds::react(const State& state, const Event& event) {
    constexpr float pitch_variety = 0.06f;
    const char* const name = cue_names.at(static_cast<std::size_t>(event.what));

    // News and tips are played as written, in the tune's key.
    if (event.what >= Happening::found_region || event.what == Happening::tipped) {
        cues_.push_back({{name}});
        return;
    }
    Sound sound = sound_at(state, name, event.at);
    sound.pitch += random_.uniform(-pitch_variety, pitch_variety);
    if (event.what == Happening::bumped) {
        sound.loudness *= std::min(0.3f + 0.1f * event.amount, 1.3f);
    }
    cues_.push_back({sound});
}

void DriveSounds::listen(benday::Soundscape& soundscape, const State& state) {
    for (Cue& cue : cues_) {
        soundscape.cues.push_back(std::move(cue.sound));
    }
    cues_.clear();
    soundscape.music = state.truck.plays_jingle ? "sundae_jingle" : "sundae";
    if (!is_running_) {
        return;
    }
    soundscape.hums.push_back(engine_of(state));
    if (state.truck.is_skidding) {
        const float speed = glm::length(state.truck.body.velocity);
        const float pace = speed / state.tuning.truck.top_speed;
        soundscape.hums.push_back(
            {.name = "skid", .loudness = 0.4f + 0.6f * pace, .pitch = 0.85f + 0.3f * pace});
    }
}

} // namespace oddjobs::sundae_drive
