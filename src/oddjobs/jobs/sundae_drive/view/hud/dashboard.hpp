#pragma once

#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// What the truck is doing, down the right of the picture: the jingle, gadgets, the streak, the
/// stop's grade, a tower and any occasion.
class Dashboard {
public:
    void advance(const State& state);

    /// From a top right corner. Adds its room to `taken`.
    void draw(const benday::Frame& frame, const State& state, vec2 corner,
              std::vector<benday::Rect>& taken) const;

private:
    benday::Pulse jingle_;
    benday::Pulse streak_;
    benday::Pulse grade_;
    benday::Pulse tower_;
};

} // namespace oddjobs::sundae_drive
