#include "oddjobs/jobs/sundae_drive/view/drive_sounds.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/sundae_drive/rules/days.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/receipt.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Sound;

/// Longer than the most ticks that can pass in one frame.
constexpr int oldest_cue = benday::ticks_per_second / 3;

/// In the order of `Happening`.
constexpr auto cue_names =
    std::to_array<const char*>({"asked",          "regular_hello",   "scooped",
                                "topped",         "cone_wobble",     "cone_dropped",
                                "cone_eaten",     "served",          "tipped",
                                "streak_up",      "streak_lost",     "wrong_flavour",
                                "sold_out",       "gave_up",         "gull_cry",
                                "gull_stole",     "thrown",          "sundae_cannon_fired",
                                "menu_move",      "restocked",       "buy",
                                "seats_swapped",  "climbed_out",     "climbed_in",
                                "jingle_on",      "jingle_off",      "megaphone_shout",
                                "map_opened",     "cone_wobble",     "rival_splatted",
                                "rival_splatted", "bumped",          "toppled",
                                "ran_over",       "car_horn",        "brought_back",
                                "turbo_fired",    "truck_jumped",    "truck_landed",
                                "truck_splashed", "pitch_graded",    "streak_lost",
                                "tower_shed",     "tower_shed",      "ball_kicked",
                                "rival_horn",     "rival_stole",     "rival_splatted",
                                "tipped",         "ball_goal",       "view_seen",
                                "found_region",   "found_landmark",  "order_done",
                                "tower_loaded",   "tower_delivered", "streak_lost",
                                "crowd_came",     "unlock",          "rival_horn",
                                "last_orders",    "full_time",       "new_day",
                                "buzz_began",     "unlock"});
static_assert(cue_names.size() == happening_count);

/// A streak climbs the tune's scale.
float streak_pitch(int streak) {
    constexpr std::array steps{0.75f, 5.0f / 6, 1.0f, 9.0f / 8, 1.25f, 1.5f, 5.0f / 3, 2.0f};
    return steps.at(std::clamp<std::size_t>(streak, 1, steps.size()) - 1);
}

const char* tune_of(const State& state) {
    constexpr float nightfall = 0.72f;
    if (state.is_race || state.parade) {
        return "sundae_race";
    }
    if (state.truck.plays_jingle) {
        return "sundae_jingle";
    }
    return share_of_day(state) > nightfall ? "sundae_night" : "sundae";
}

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

void DriveSounds::advance(const State& state, const Step& step) {
    if (const char* const name = step.has_ticked ? receipt_cue(state) : nullptr) {
        cues_.push_back({{name}});
    }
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
    if (event.what == Happening::streak_grew) {
        cues_.push_back({{.name = name, .pitch = streak_pitch(event.amount)}});
        return;
    }
    if (event.what >= Happening::cleared_jump || event.what == Happening::tipped ||
        event.what == Happening::parked) {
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
    soundscape.music = tune_of(state);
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
