#pragma once

#include "benday/scene/camera.hpp"

namespace benday {

/// A camera's shake, which dies away within a quarter of a second.
class Jolt {
public:
    /// Jolts do not add up: the strongest holds.
    void start(float metres);

    /// Moves on by one tick.
    void advance();

    /// The same camera, moved aside without turning.
    Camera shake(Camera camera) const;

private:
    float metres_ = 0;
    int ticks_ = 0;
};

} // namespace benday
