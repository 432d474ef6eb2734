#pragma once

#include "benday/play/options.hpp"
#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/easel.hpp"

namespace oddjobs::bag_drop {

/// The cards round the board: its title and tip, the bags to come, the bar of tools, and Rush's
/// lives and meter.
class Hud {
public:
    /// The state and the options must outlive it.
    Hud(const State& state, const benday::Options& options);

    void advance();

    /// What it leaves free for the board, on a canvas of that size.
    Rect room(vec2 canvas) const;
    void draw(const benday::Frame& frame);

    /// The slot of the bar under a pixel, as it was last drawn.
    std::optional<int> slot_at(vec2 pixel) const;

private:
    void draw_title(const benday::Frame& frame) const;
    void draw_slot(const benday::Frame& frame, int slot);
    void draw_meter(const benday::Frame& frame, const Rush& rush) const;

    const State& state_;
    const benday::Options& options_;
    std::array<Rect, slot_count> slot_pixels_{};
    std::array<benday::Pulse, slot_count> slots_{};
    benday::Pulse lives_;
    float filled_ = 0;
};

} // namespace oddjobs::bag_drop
