#pragma once

#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// The flavours on board, with their stock and price, and what each seat has chosen.
class Hotbar {
public:
    explicit Hotbar(const State& state);

    void advance(const State& state);

    /// Along the bottom from `left`, clear of the truck. Adds the room that it uses to `taken`.
    void draw(const benday::Frame& frame, const State& state, float left,
              std::vector<benday::Rect>& taken) const;

private:
    struct Slot {
        benday::Pulse stock;
        float lift = 0; ///< From 0 to 1, as it is chosen.
    };

    void draw_slot(const benday::Frame& frame, const State& state, int flavour,
                   bool is_chosen) const;

    std::array<Slot, flavour_count> slots_;
};

} // namespace oddjobs::sundae_drive
