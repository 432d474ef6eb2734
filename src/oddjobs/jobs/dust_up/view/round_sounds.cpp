#include "oddjobs/jobs/dust_up/view/round_sounds.hpp"

#include "oddjobs/jobs/dust_up/rules/scoring.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"
#include "oddjobs/jobs/dust_up/view/cues.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::dust_up {
namespace {

/// By twist.
constexpr std::array<std::string_view, twist_names.size()> spell_hums{
    "", "weightless", "in_the_dark", "airlock_wind", "house_spinning", "inspector_humming"};

constexpr float earshot = 14'000;
constexpr int closing_percent = 85;

/// Each press on a thing sounds a step higher as it mends, and lower as it breaks. A chain and a
/// filling bag climb.
float pitch_of(const State& state, const Event& event) {
    if (event.what == Happening::damaged || event.what == Happening::mended) {
        return 0.8f + 0.15f * static_cast<float>(state.things.at(event.thing).health);
    }
    const bool climbs = event.what == Happening::broke || event.what == Happening::vacuumed;
    return climbs ? 1 + 0.1f * static_cast<float>(event.count) : 1;
}

/// Whether the alien is near a thing that it must work on to the beat.
bool needs_beat(const State& state, const Alien& alien) {
    return std::ranges::any_of(state.things, [&](const Thing& thing) {
        return thing.owner != alien.side && effort_for(state, thing) == Effort::rhythm &&
               state.house.are_within(alien.at, thing.at, 2 * cell_width);
    });
}

} // namespace

RoundSounds::RoundSounds(const State& state) : state_(state) {}

void RoundSounds::advance(std::span<const Event> events, std::span<const int> listening_seats) {
    const benday::Ring& ring = state_.house.ring;
    for (const Event& event : events) {
        const Cue& cue = cue_for(event.what);
        int nearest = cue.is_heard_everywhere ? 0 : ring.length;
        for (const int seat : listening_seats) {
            const int gap = ring.gap(state_.aliens.at(seat).at.x, event.at.x);
            nearest = std::abs(gap) < std::abs(nearest) ? gap : nearest;
        }
        const float aside = std::clamp(static_cast<float>(nearest) / earshot, -1.0f, 1.0f);
        if (!cue.sound.empty()) {
            cues_.push_back({.name = std::string(cue.sound),
                             .loudness = 1 - 0.75f * std::abs(aside),
                             .pan = 0.8f * aside,
                             .pitch = pitch_of(state_, event)});
        }
    }
    const bool is_beat =
        ticks_past_beat(state_) == 0 && std::exchange(heard_tick_, state_.tick) != state_.tick;
    if (is_beat && std::ranges::any_of(listening_seats, [&](int seat) {
            return needs_beat(state_, state_.aliens.at(seat));
        })) {
        cues_.push_back({.name = "beat_ticked"});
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
    soundscape.music = state_.is_last_stretch ? "dust_up_finale" : "spring_clean";
    if (const Conditions& conditions = state_.conditions;
        conditions.phase == Conditions::Phase::spell) {
        soundscape.hums.push_back(
            {.name = std::string(spell_hums.at(static_cast<std::size_t>(conditions.twist)))});
    }
    if (percent_of(state_, leader_of(state_).value_or(Side::mess)) >= closing_percent) {
        soundscape.hums.push_back({.name = "closing_in"});
    }
}

} // namespace oddjobs::dust_up
