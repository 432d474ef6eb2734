#include "oddjobs/jobs/bag_drop/view/shift_sounds.hpp"

#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

#include <algorithm>
#include <utility>

namespace oddjobs::bag_drop {
namespace {

/// In the order of `Happening`. Those with no name are silent.
constexpr std::array<std::string_view, static_cast<std::size_t>(Happening::zoom_cycled) + 1>
    cue_names{"bag_fed",        "beamed_out",    "beamed_in",     "bag_boarded",
              "bags_knocked",   "bag_astray",    "bag_astray",    "bag_tagged",
              "bag_scanned",    "plate_pressed", "bag_held",      "",
              "pusher_punched", "bag_cracked",   "bag_smashed",   "bag_jammed",
              "belt_sparked",   "belts_off",     "snag_hammered", "belts_on",
              "gate_change",    "hinted",        "streak_up",     "trouble_sent",
              "gate_change",    "seats_swapped", "menu_move",     "gate_set",
              "menu_refuse",    "hinted",        "menu_back",     "belts_on",
              "belts_off",      "menu_choose",   "belt_laid",     "belt_erased",
              "menu_move",      "menu_move",     "menu_move"};

/// Each colour boards on its own note of a pentatonic scale, so that a solution plays a tune.
constexpr std::array<float, hue_count> boarding_pitches{1, 1.125f, 1.25f, 1.5f, 1.667f, 0.75f};

} // namespace

ShiftSounds::ShiftSounds(const State& state) : state_(state) {
    const Rect extent = extent_of(state.board().sheet());
    middle_ = extent.centre().x;
    half_width_ = extent.size.x / 2;
}

void ShiftSounds::advance(std::span<const Event> events, std::span<const Tile> swings,
                          bool has_plane_left) {
    if (has_plane_left) {
        cues_.push_back({"plane_left"});
    }
    for (const Event& event : events) {
        if (cue_names.at(static_cast<std::size_t>(event.what)).empty()) {
            continue;
        }
        const bool is_on_belts = event.what < Happening::pointed;
        const bool has_boarded = event.what == Happening::boarded;
        cues_.push_back(
            {.name = std::string(cue_names.at(static_cast<std::size_t>(event.what))),
             .pan = is_on_belts ? pan_at(event.at) : 0,
             .pitch = has_boarded ? boarding_pitches.at(static_cast<std::size_t>(event.hue)) : 1});
    }
    for (const Tile gate : swings) {
        cues_.push_back({.name = "gate_set", .loudness = 0.5f, .pan = pan_at(gate), .pitch = 0.8f});
    }
    // In a panel of the book nobody listens.
    constexpr std::size_t most_kept = 64;
    cues_.resize(std::min(cues_.size(), most_kept));
}

void ShiftSounds::listen(benday::Soundscape& soundscape) {
    for (benday::Sound& cue : std::exchange(cues_, {})) {
        soundscape.cues.push_back(std::move(cue));
    }
    const bool has_ended = state_.outcome != benday::Outcome::running;
    if (!state_.rush || !has_ended) {
        soundscape.music = state_.rush ? "rush" : "departures";
    }
    const Transport* transport = state_.puzzle ? &state_.puzzle->transport() : nullptr;
    if (!has_ended && (!transport || (transport->is_running() && !transport->is_paused()))) {
        const auto speed = static_cast<float>(transport ? transport->speed() : 1);
        soundscape.hums.push_back({.name = "belts", .pitch = 0.85f + 0.15f * speed});
    }
}

float ShiftSounds::pan_at(vec2 point) const {
    return 0.6f * std::clamp((point.x - middle_) / half_width_, -1.0f, 1.0f);
}

} // namespace oddjobs::bag_drop
