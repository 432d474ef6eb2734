#pragma once

namespace benday {

// Curves for decoration. Each takes progress, clamps it to 0..1 and runs from 0 to 1.

float ease_in_out(float progress);

/// Runs a tenth past 1 and settles back, as a card that slides in does.
float overshoot(float progress);

/// Rises from 0 to 1 at the half and falls back to 0: the height of a thrown thing.
float hop(float progress);

/// The share of a gap to close in `seconds`, so that it halves every `half_life`.
float closing_share(float seconds, float half_life);

/// Closes a tick's share of the gap.
void ease_for_a_tick(float& value, float wanted, float half_life);

} // namespace benday
