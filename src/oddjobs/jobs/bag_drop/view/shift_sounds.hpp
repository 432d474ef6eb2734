#pragma once

#include "benday/scene/soundscape.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"

namespace oddjobs::bag_drop {

/// What a shift sounds like: a cue for each happening, the belts' hum and the tune.
class ShiftSounds {
public:
    /// The state must outlive it.
    explicit ShiftSounds(const State& state);

    void advance(std::span<const Event> events, std::span<const Tile> swings, bool has_plane_left);
    void listen(benday::Soundscape& soundscape);

private:
    float pan_at(vec2 point) const;

    const State& state_;
    float middle_ = 0;
    float half_width_ = 1;
    std::vector<benday::Sound> cues_;
};

} // namespace oddjobs::bag_drop
