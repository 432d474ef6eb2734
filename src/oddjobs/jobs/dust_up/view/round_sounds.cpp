#include "oddjobs/jobs/dust_up/view/round_sounds.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::dust_up {
namespace {

/// In the order of `Happening`. The last few are silent.
constexpr std::array<std::string_view, happening_count> cue_names{
    "alien_jumped", "alien_landed", "sprang",      "sprang",        "swung",
    "thing_hit",    "thing_broke",  "thing_swept", "thing_gleamed", "lift_left",
    "lift_arrived", "brewing",      "goody_came",  "boosted",       "boost_ended",
    "whirled",      "bubbled",      "bubbled",     "bubble_burst"};

constexpr float earshot = 14'000;
constexpr int closing_percent = 85;

/// Each press on a thing sounds a step higher as it mends, and lower as it breaks.
float pitch_of(const State& state, const Event& event) {
    const bool is_step = event.what == Happening::damaged || event.what == Happening::mended;
    return is_step ? 0.8f + 0.15f * static_cast<float>(state.things.at(event.thing).health) : 1;
}

} // namespace

RoundSounds::RoundSounds(const State& state) : state_(state) {}

void RoundSounds::advance(std::span<const Event> events, std::span<const int> listening_seats) {
    const benday::Ring& ring = state_.house.ring;
    for (const Event& event : events) {
        const std::string_view name = cue_names.at(static_cast<std::size_t>(event.what));
        int nearest = ring.length;
        for (const int seat : listening_seats) {
            const int gap = ring.gap(state_.aliens.at(seat).at.x, event.at.x);
            nearest = std::abs(gap) < std::abs(nearest) ? gap : nearest;
        }
        const float aside = std::clamp(static_cast<float>(nearest) / earshot, -1.0f, 1.0f);
        if (!name.empty()) {
            cues_.push_back({.name = std::string(name),
                             .loudness = 1 - 0.75f * std::abs(aside),
                             .pan = 0.8f * aside,
                             .pitch = pitch_of(state_, event)});
        }
    }
    // In a panel of the book nobody listens.
    constexpr std::size_t most_kept = 64;
    cues_.resize(std::min(cues_.size(), most_kept));
}

void RoundSounds::listen(benday::Soundscape& soundscape) {
    for (benday::Sound& cue : std::exchange(cues_, {})) {
        soundscape.cues.push_back(std::move(cue));
    }
    if (state_.winner) {
        return;
    }
    soundscape.music = "spring_clean";
    if (std::max(state_.percent_of(Side::tidy), state_.percent_of(Side::mess)) >= closing_percent) {
        soundscape.hums.push_back({.name = "closing_in"});
    }
}

} // namespace oddjobs::dust_up
