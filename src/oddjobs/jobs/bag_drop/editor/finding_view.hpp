#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/editor/checker.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// With only a feeder, a sheet needs a first instruction and no verdict.
bool is_blank(const Sheet& sheet);

std::string fault_text(const benday::Locale& locale, const Sheet& sheet, const Fault& fault);

/// The solver's word on a sheet, in one line.
void draw_finding(const benday::Frame& frame, const Sheet& sheet,
                  const std::optional<Finding>& finding, const Rect& area);

/// Marks the faulty tile, unused gates and bumps.
void mark_finding(const Easel& easel, const Finding& finding);

} // namespace oddjobs::bag_drop
