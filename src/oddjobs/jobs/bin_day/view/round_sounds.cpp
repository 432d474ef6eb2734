#include "oddjobs/jobs/bin_day/view/round_sounds.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/view/cues.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::Sound;
using benday::ticks_per_second;

/// Longer than the most ticks that can pass in one frame.
constexpr int oldest_cue = ticks_per_second / 3;

constexpr int ticking_seconds = 10;

struct FilmCue {
    const char* name;
    int tick;
};

/// These keep time with the film in arrival.cpp.
constexpr FilmCue portal_opened{"portal_opened", benday::to_ticks(0.5f)};
constexpr FilmCue portal_closed{"portal_closed", benday::to_ticks(4.2f)};
constexpr std::array film_cues{portal_opened, FilmCue{"lorry_flew", benday::to_ticks(1.8f)},
                               FilmCue{"lorry_landed", benday::to_ticks(3.1f)}, portal_closed};

/// The camera follows the truck, so the truck is where the players listen from.
Sound sound_at(const State& state, const char* name, vec2 place) {
    constexpr float metres_to_side = 20;
    constexpr float widest_pan = 0.8f;
    constexpr float full_within = 12;
    const vec2 offset = place - state.world.truck.pose.position;
    const float across = glm::dot(offset, screen_right) / metres_to_side;
    return {.name = name,
            .loudness = full_within / std::max(glm::length(offset), full_within),
            .pan = std::clamp(across, -widest_pan, widest_pan)};
}

/// `pace` is the truck's speed over its usual one.
Sound engine_at(float pace) {
    constexpr float fastest = 3;
    const float revs = std::min(pace, fastest);
    return {.name = "engine",
            .loudness = 0.55f + 0.45f * std::sqrt(revs),
            .pitch = 0.65f + 0.35f * revs};
}

/// One crackle stands for all the fires: that of the loudest.
void add_fire(std::vector<Sound>& hums, const State& state) {
    constexpr float heard_within = 26;
    Sound loudest{.loudness = 0};
    for (const Fire& fire : state.world.fires) {
        const float distance = glm::distance(fire.position, state.world.truck.pose.position);
        const float nearness = 1 - distance / heard_within;
        const float loudness = nearness * (0.6f + 0.6f * fire.size / largest_fire);
        if (fire.state == FireState::burning && loudness > loudest.loudness) {
            loudest = sound_at(state, "fire", fire.position);
            loudest.loudness = loudness;
        }
    }
    if (loudest.loudness > 0) {
        hums.push_back(loudest);
    }
}

Sound tape_whine(float runaway) {
    return {.name = "tape_whine", .loudness = 1 + runaway / 2, .pitch = 1 + 2 * runaway};
}

std::string music_for(const State& state, const std::string& mode) {
    if (mode == "king" || mode == "siege") {
        return mode;
    }
    if (state.level->extras.story == Story::storm) {
        return "storm";
    }
    return state.town().place == Place::village ? "village" : "town";
}

} // namespace

RoundSounds::RoundSounds(const benday::Options& options) : mode_(options.mode) {
    for (const std::string_view twist : twists_of(options)) {
        std::ranges::replace(ambience_.emplace_back(twist), '-', '_');
    }
}

void RoundSounds::advance(const State& state) {
    for (Cue& cue : cues_) {
        ++cue.age;
    }
    std::erase_if(cues_, [](const Cue& cue) { return cue.age > oldest_cue; });
    ++ticks_;
    if (is_in_prologue_) {
        follow_prologue();
    }

    const int ticks_left = state.deadline() - state.world.clock;
    const Reading now{.tick = state.ledger.tick,
                      .seconds_left = (ticks_left + ticks_per_second - 1) / ticks_per_second,
                      .incentives_met = incentives_met(state)};
    const Reading before = last_.value_or(now);
    last_ = now;
    is_running_ = now.tick != before.tick && state.world.ending == Ending::not_yet;
    if (is_running_) {
        mark_progress(before, now);
    }
}

void RoundSounds::react(const State& state, const Event& event) {
    constexpr float pitch_variety = 0.06f;
    Sound sound = sound_at(state, cue_for(event.what), event.position);
    sound.pitch += random_.uniform(-pitch_variety, pitch_variety);
    cues_.push_back({sound});
    if (event.pay > 0) {
        cues_.push_back({sound_at(state, "paid", event.position)});
    }
}

void RoundSounds::listen(benday::Soundscape& soundscape, const State& state, bool is_in_prologue) {
    for (Cue& cue : cues_) {
        soundscape.cues.push_back(std::move(cue.sound));
    }
    cues_.clear();

    is_in_prologue_ = is_in_prologue;
    if (is_in_prologue) {
        if (ticks_ >= portal_opened.tick && ticks_ < portal_closed.tick) {
            soundscape.hums.push_back({"portal"});
        }
        return;
    }

    if (state.level->extras.story == Story::storm) {
        soundscape.hums.push_back({"rain"});
    }
    if (state.world.ending != Ending::not_yet) {
        return;
    }
    if (is_running_ && state.ledger.is_rewinding) {
        soundscape.hums.push_back(tape_whine(state.ledger.runaway));
    } else if (is_running_) {
        const float pace = std::abs(state.world.truck.speed) / state.tuning().truck.speed;
        soundscape.hums.push_back(engine_at(pace));
        add_fire(soundscape.hums, state);
        const auto lit = std::ranges::find_if(state.world.loads,
                                              [](const Load& load) { return load.fuse.is_lit; });
        if (lit != state.world.loads.end()) {
            soundscape.hums.push_back(sound_at(state, "fuse", lit->position));
        }
    }
    for (const std::string& name : ambience_) {
        soundscape.hums.push_back({name});
    }
    soundscape.music = music_for(state, mode_);
}

void RoundSounds::follow_prologue() {
    const auto* const due = std::ranges::find(film_cues, ticks_, &FilmCue::tick);
    if (due != film_cues.end()) {
        cues_.push_back({{due->name}});
    }
}

void RoundSounds::mark_progress(const Reading& before, const Reading& now) {
    if (now.incentives_met > before.incentives_met) {
        cues_.push_back({{"incentive_met"}});
    }
    if (now.seconds_left < before.seconds_left && now.seconds_left <= ticking_seconds) {
        constexpr float rise_each_second = 0.03f;
        const float pitch = 1 + rise_each_second * (ticking_seconds - now.seconds_left);
        cues_.push_back({{.name = "tick", .pitch = pitch}});
    }
}

} // namespace oddjobs::bin_day
