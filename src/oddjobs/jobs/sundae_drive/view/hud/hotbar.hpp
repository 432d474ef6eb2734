#pragma once

#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// The till, and the flavours on board with their stock and price and what each thrower has chosen.
class Hotbar {
public:
    explicit Hotbar(const State& state);

    void advance(const State& state);

    /// Along the bottom from the left, clear of the truck. Returns the room that it uses.
    benday::Rect draw(const benday::Frame& frame, const State& state) const;

private:
    void draw_slot(const benday::Frame& frame, const State& state, int flavour,
                   bool is_chosen) const;
    float draw_till(const benday::Frame& frame) const;

    std::array<benday::Pulse, flavour_count> stocks_;
    benday::Pulse money_;
};

} // namespace oddjobs::sundae_drive
