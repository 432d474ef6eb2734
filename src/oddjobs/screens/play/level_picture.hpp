#pragma once

#include "benday/platform/seating.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/screens/play/inspector.hpp"

namespace oddjobs {

/// Draws a level under the screens round it, with the debug views that are switched on.
class LevelPicture {
public:
    /// Both must outlive it.
    LevelPicture(const benday::Devices& devices, const benday::Seating& seating);

    /// Names the buttons of each person's device.
    void add_people(benday::Frame& frame) const;

    /// The free camera moves on from the frame's own lens, if that has one.
    void draw(benday::Frame frame, benday::View& view, const FreeCamera& camera);

    /// The people's controls, and the keys that join. `shown` is as for `slide_in`.
    void draw_seats(const benday::Frame& frame, const benday::View& view, float shown,
                    std::optional<float> from_top = {}) const;

    Inspector inspector;

private:
    const benday::Devices& devices_;
    const benday::Seating& seating_;
    bool is_flat_ = false; ///< The view draws no world.
};

} // namespace oddjobs
