#pragma once

#include "benday/app/menu.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/book/workshop/editor_key.hpp"
#include "oddjobs/jobs/bag_drop/editor/brush.hpp"

namespace oddjobs::bag_drop {

/// In the panel's order. See `Brush::kind`.
inline constexpr std::array<std::optional<Kind>, 10> brush_kinds{
    Kind::belt,      Kind::floor,      Kind::feeder,   Kind::flight, Kind::switch_gate,
    Kind::flip_gate, Kind::count_gate, Kind::teleport, Kind::pad,    std::nullopt};

/// Its name in the menu, and after BRUSH_ in the locale.
std::string brush_name(std::optional<Kind> kind);

/// The keys that choose the brush's kind and colour. The brush must outlive the menu's next act.
void draw_brush_panel(const benday::Frame& frame, Menu& menu, Brush& brush,
                      const benday::Rect& area);

} // namespace oddjobs::bag_drop
