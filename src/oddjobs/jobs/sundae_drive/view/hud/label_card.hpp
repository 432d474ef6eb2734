#pragma once

#include "benday/ui/labels.hpp"

namespace oddjobs::sundae_drive {

benday::vec2 card_size(benday::Canvas& canvas, const benday::Label& label);

/// Draws a label on a card that has no tail.
void draw_label_card(benday::Canvas& canvas, const benday::Label& label, const benday::Rect& card);

} // namespace oddjobs::sundae_drive
