#pragma once

#include "benday/scene/camera.hpp"

namespace benday {

/// Camera shake, which dies away within a quarter of a second.
class Jolt {
public:
    /// Starts a shake of that amplitude. Shakes do not add up: the strongest wins.
    void start(float metres);

    /// Advances by one tick.
    void advance();

    /// The camera, offset by the shake and not turned.
    Camera shake(Camera camera) const;

private:
    float metres_ = 0;
    int ticks_ = 0;
};

} // namespace benday
