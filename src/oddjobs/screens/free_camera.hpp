#pragma once

#include "benday/ui/view.hpp"

namespace oddjobs {

/// How far the camera has been taken from where a job puts it.
struct FreeCamera {
    /// `draw` gets the frame with this camera. A flat job is enlarged and slid instead.
    void show(benday::Frame frame, bool is_flat,
              const std::function<void(const benday::Frame&)>& draw) const;

    benday::Camera moved(benday::Camera own) const;

    benday::vec2 slide{}; ///< Right and ahead of the job's own camera, in its distances.
    float turn = 0;       ///< Degrees.
    float rise = 0;
    float distance = 1; ///< Multiplies the job's own.
};

} // namespace oddjobs
