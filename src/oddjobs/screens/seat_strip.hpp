#pragma once

#include "benday/ui/view.hpp"

namespace oddjobs {

/// A slim card along the bottom. It names each control once, over the key that each person has for
/// it, and while a seat is free it lists the keys that join. `shown` is as for `slide_in`.
/// With `from_top` it hangs from that height instead.
void draw_seat_strip(const benday::Frame& frame, const benday::View& view, int seats,
                     std::span<const benday::LabelPart> joining, float shown,
                     std::optional<float> from_top = {});

} // namespace oddjobs
