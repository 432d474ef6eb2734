#pragma once

namespace benday {

// Easing curves, for views. Each clamps its progress to 0..1.

float ease_in_out(float progress);

/// Rises from 0 to about 1.1 and settles back to 1: an "ease out back" curve.
float overshoot(float progress);

/// A parabola that rises from 0 to 1 at half way, and falls back to 0.
float hop(float progress);

/// Exponential smoothing: the fraction of a gap to close in `seconds`, so that the gap halves every
/// `half_life` seconds.
float closing_share(float seconds, float half_life);

/// Moves `value` toward `wanted` by one tick of exponential smoothing.
void ease_for_a_tick(float& value, float wanted, float half_life);

} // namespace benday
