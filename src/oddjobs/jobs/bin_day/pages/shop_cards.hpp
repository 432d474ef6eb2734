#pragma once

#include "oddjobs/jobs/bin_day/career/career.hpp"
#include "oddjobs/screens/pen.hpp"

#include <optional>

namespace oddjobs::bin_day {

/// A ware as it stands for one shopper.
struct WareCard {
    PowerUp ware = PowerUp::wide_hopper;
    std::optional<int> price; ///< Empty if the shopper has no room for it, though a mate has.
    int owned = 0;
    bool can_buy = false;
};

/// The plank under a row of wares, which says who they are for.
void draw_plank(Pen& pen, const Rect& area, const std::string& label);

void draw_ware(Pen& pen, const Rect& area, const WareCard& card);

/// What a ware does.
void draw_ware_note(Pen& pen, const Rect& area, PowerUp ware);

/// One of the crew, with what they wear.
void draw_wearer(Pen& pen, const Rect& area, int seat, const std::string& name, const Gear& gear,
                 bool is_shopped_for);

/// A leaf for each day in the run's place, with a star on those that are done.
void draw_calendar(Pen& pen, const Rect& area, const Run& run);

} // namespace oddjobs::bin_day
